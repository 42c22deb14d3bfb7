package mirls.passes.fold.gpu;

import java.util.List;
import java.util.stream.Stream;

/** How an operand reads its bits. That decides which values are inline constants. */
public enum NumberFormat {
  INT16(16, "a 16-bit integer"),
  FP16(16, "a half"),
  BF16(16, "a bfloat"),
  INT32(32, "a 32-bit integer"),
  FP32(32, "a float"),
  INT64(64, "a 64-bit integer"),
  FP64(64, "a double"),
  V2INT16(32, "two 16-bit integers"),
  V2FP16(32, "two halves"),
  V2FP16_SPLAT(32, "two halves"),
  NOINLINE_V2FP16(32, "two halves"),
  V2BF16(32, "two bfloats"),
  V2INT32(64, "two 32-bit integers"),
  V2FP32(64, "two floats");

  /** The patterns of 0.5, 1, 2 and 4, which are inline with either sign, and that of 1/2π. */
  private record Floats(long sign, List<Long> powers, long inverseTwoPi) {
    boolean contains(long pattern, Gpu gpu) {
      return powers.contains(pattern & ~sign)
          || (pattern == inverseTwoPi && gpu.has("inv-2pi-inline-imm"));
    }
  }

  private static final Floats HALVES =
      new Floats(0x8000, List.of(0x3800L, 0x3C00L, 0x4000L, 0x4400L), 0x3118);
  private static final Floats BFLOATS =
      new Floats(0x8000, List.of(0x3F00L, 0x3F80L, 0x4000L, 0x4080L), 0x3E22);
  private static final Floats SINGLES =
      new Floats(
          0x80000000L, List.of(0x3F000000L, 0x3F800000L, 0x40000000L, 0x40800000L), 0x3E22F983);
  private static final Floats DOUBLES =
      new Floats(
          Long.MIN_VALUE,
          Stream.of(0.5, 1.0, 2.0, 4.0).map(Double::doubleToLongBits).toList(),
          0x3FC45F306DC9C882L);

  private final int bits;
  private final String words;

  NumberFormat(int bits, String words) {
    this.bits = bits;
    this.words = words;
  }

  public int bits() {
    return bits;
  }

  public String words() {
    return words;
  }

  public boolean isPairOf16Bits() {
    return bits == 32 && this != INT32 && this != FP32;
  }

  /** Whether the value is encoded in the operand's own field, at no cost. */
  public boolean isInline(long value, Gpu gpu) {
    long word = value & 0xFFFFFFFFL;
    long signedWord = (int) value;
    return switch (this) {
      case INT16 -> isSmall(value);
      case FP16 -> isInlineShort(value, HALVES, gpu);
      case BF16 -> isInlineShort(value, BFLOATS, gpu);
      case INT32, FP32, V2INT16, V2INT32, V2FP32 ->
          isSmall(signedWord) || SINGLES.contains(word, gpu);
      case INT64, FP64 -> isSmall(value) || DOUBLES.contains(value, gpu);
      case V2FP16 -> isSmall(signedWord) || HALVES.contains(word, gpu);
      case V2BF16 -> isSmall(signedWord) || BFLOATS.contains(word, gpu);
      case V2FP16_SPLAT ->
          gpu.has("gfx11-insts")
              ? word >> 16 == (word & 0xFFFF) && V2FP16.isInline(word >> 16, gpu)
              : V2FP16.isInline(value, gpu);
      case NOINLINE_V2FP16 -> false;
    };
  }

  private static boolean isInlineShort(long value, Floats floats, Gpu gpu) {
    return value >= Short.MIN_VALUE
        && value <= 0xFFFF
        && gpu.has("16-bit-insts")
        && (isSmall((short) value) || floats.contains(value & 0xFFFF, gpu));
  }

  private static boolean isSmall(long value) {
    return value >= -16 && value <= 64;
  }
}
