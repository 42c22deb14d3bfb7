package mirls.passes.fold;

import java.util.Locale;
import mirls.passes.fold.gpu.NumberFormat;

/** Spells a bit pattern as the number that an operand takes it for. */
final class Readings {
  private Readings() {}

  /** Such as "1065353216 is 1.0 as a float (0x3F800000)". */
  static String of(long value, NumberFormat format) {
    long bits = value & (-1L >>> (Long.SIZE - format.bits()));
    String hex = "0x" + Long.toHexString(bits).toUpperCase(Locale.ROOT);
    // A move has an integer operand whatever it moves, so the float is worth showing too.
    String asFloat =
        format == NumberFormat.INT32
            ? plausible(
                Float.intBitsToFloat((int) value), number(value, NumberFormat.FP32), "float")
            : format == NumberFormat.INT64
                ? plausible(
                    Double.longBitsToDouble(value), number(value, NumberFormat.FP64), "double")
                : "";
    String number = number(value, format);
    if (number.equals(Long.toString(value))) {
      return value + " is " + hex + asFloat;
    }
    return value + " is " + number + " as " + format.words() + " (" + hex + ")" + asFloat;
  }

  private static String plausible(double real, String spelt, String type) {
    return Math.abs(real) >= 1e-6 && Math.abs(real) <= 1e9 ? ", or " + spelt + " as a " + type : "";
  }

  private static String number(long value, NumberFormat format) {
    return switch (format) {
      case INT16 -> Short.toString((short) value);
      case INT32 -> Integer.toString((int) value);
      case INT64 -> Long.toString(value);
      case FP16 -> Float.toString(half((int) value));
      case BF16 -> Float.toString(Float.intBitsToFloat((int) value << 16));
      case FP32 -> Float.toString(Float.intBitsToFloat((int) value));
      case FP64 -> Double.toString(Double.longBitsToDouble(value));
      case V2INT16 -> pair(value, NumberFormat.INT16);
      case V2FP16, V2FP16_SPLAT, NOINLINE_V2FP16 -> pair(value, NumberFormat.FP16);
      case V2BF16 -> pair(value, NumberFormat.BF16);
      case V2INT32 -> pair(value, NumberFormat.INT32);
      case V2FP32 -> pair(value, NumberFormat.FP32);
    };
  }

  private static String pair(long value, NumberFormat element) {
    return "<" + number(value, element) + ", " + number(value >> element.bits(), element) + ">";
  }

  private static float half(int bits) {
    int exponent = bits >> 10 & 0x1F;
    int fraction = bits & 0x3FF;
    float size =
        switch (exponent) {
          case 0 -> Math.scalb((float) fraction, -24);
          case 0x1F -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
          default -> Math.scalb((float) (0x400 | fraction), exponent - 25);
        };
    return (bits & 0x8000) == 0 ? size : -size;
  }
}
