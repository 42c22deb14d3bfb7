package mirls.passes.tables;

import java.util.OptionalLong;

/** AArch64's bit-mask immediates: a rotated run of ones, repeated every 2, 4, ... or 64 bits. */
public final class LogicalImmediates {
  private LogicalImmediates() {}

  public static boolean isEncodable(long value) {
    int period = Long.SIZE;
    while (period > 2 && Long.rotateLeft(value, period / 2) == value) {
      period /= 2;
    }
    int runs = Long.bitCount(value & ~Long.rotateLeft(value, 1));
    return runs == Long.SIZE / period;
  }

  /** The value that the 13 bits N:immr:imms stand for in a register of some width. */
  public static OptionalLong decode(long encoding, int width) {
    int lengthBits = (int) (((encoding >> 6) & 0x40) | (~encoding & 0x3F));
    int period = Integer.highestOneBit(lengthBits);
    int ones = (int) (encoding & (period - 1)) + 1;
    if (encoding >>> 13 != 0 || period < 2 || period > width || ones == period) {
      return OptionalLong.empty();
    }
    long pattern = (1L << ones) - 1;
    for (int filled = period; filled < Long.SIZE; filled *= 2) {
      pattern |= pattern << filled;
    }
    return OptionalLong.of(
        Long.rotateRight(pattern, (int) (encoding >> 6) & (period - 1))
            & (-1L >>> (Long.SIZE - width)));
  }
}
