package mirls.passes.hoist.cost;

import java.util.stream.LongStream;
import mirls.passes.tables.Subtarget;

/**
 * Counts the instructions in which LLVM builds a register's worth of bits on RISC-V. It takes the
 * plain way, unless building another value and correcting that is shorter.
 */
final class RiscvSequences {
  private static final int LOW_BITS = 12;
  private static final int SPLAT_BITS = 10;
  private static final int NEVER = 100;

  private final Subtarget subtarget;
  private final boolean isPacked;

  RiscvSequences(Subtarget subtarget) {
    this.subtarget = subtarget;
    this.isPacked = subtarget.has("experimental-p");
  }

  int length(long value) {
    int plain = plain(value);
    if (plain == 1) {
      return 1;
    }
    int best = Math.min(plain, shiftedLeft(value));
    if (best <= 2) {
      return best;
    }
    best = Math.min(best, roundedUp(value));
    best = Math.min(best, value > 0 ? shiftedRight(value) : shiftedRight(~value) + 1);
    if ((subtarget.has("zbkb") || isPacked) && repeats(value, Integer.SIZE)) {
      best = Math.min(best, plain(signed(value, Integer.SIZE)) + 1);
    }
    if (subtarget.has("zbs")) {
      best = Math.min(best, bitByBit(value));
    }
    if (subtarget.has("zba")) {
      best = Math.min(best, multiplied(value));
    }
    boolean rotates = subtarget.has("zbb") || subtarget.has("xtheadbb");
    return rotates && isRotatedSmallNegative(value) ? 2 : best;
  }

  /** {@code lui} and {@code addi} for the top, then {@code slli} and {@code addi} for the rest. */
  private int plain(long value) {
    long high = value - lowBits(value);
    if (high == 0 || isOneExtendedLoad(value)) {
      return 1;
    }
    int addition = high == value ? 0 : 1;
    if (fits(value, Integer.SIZE) || fits(high, Integer.SIZE) || isSingleBit(high)) {
      return 1 + addition;
    }
    int zeros = Long.numberOfTrailingZeros(high);
    long top = high >> zeros;
    if (zeros > LOW_BITS && !fits(top, LOW_BITS) && isWord(top << LOW_BITS)) {
      return 2 + addition;
    }
    return plain(isWord(top) ? signed(top, Integer.SIZE) : top) + 1 + addition;
  }

  private boolean isOneExtendedLoad(long value) {
    boolean is64 = subtarget.has("64bit");
    return isSingleBit(value)
        || (subtarget.has("xqcili") && !is64)
        || (isPacked && isSplat(is64 ? value : (value << Integer.SIZE) | (value & 0xFFFFFFFFL)));
  }

  private boolean isSingleBit(long value) {
    return subtarget.has("zbs") && Long.bitCount(value) == 1;
  }

  /** {@code pli} puts a small number in each byte, halfword or word. */
  private static boolean isSplat(long value) {
    return repeats(value, Byte.SIZE)
        || (repeats(value, Short.SIZE) && fits(signed(value, Short.SIZE), SPLAT_BITS))
        || (repeats(value, Integer.SIZE) && fits(signed(value, Integer.SIZE), SPLAT_BITS));
  }

  /** Zba has shifts that ignore the upper half, so there a word need not be signed. */
  private boolean isWord(long value) {
    return fits(value, Integer.SIZE) || (subtarget.has("zba") && value >>> Integer.SIZE == 0);
  }

  private int shiftedLeft(long value) {
    return lowBits(value) == 0 ? NEVER : plain(value >> Long.numberOfTrailingZeros(value)) + 1;
  }

  /** Low bits from 0x1001 to 0x17ff become 0x1800, whose carry may clear the bits above. */
  private int roundedUp(long value) {
    return lowBits(value) != 0 && (value & 0x1800) == 0x1000
        ? plain((value & ~0x7FF) | 0x800) + 1
        : NEVER;
  }

  /** What is shifted or masked out may be zeros or ones. */
  private int shiftedRight(long positive) {
    int zeros = Long.numberOfLeadingZeros(positive);
    int shifted = Math.min(plain(positive << zeros), plain(~(~positive << zeros)));
    return 1
        + (isWord(positive) ? Math.min(shifted, plain(signed(positive, Integer.SIZE))) : shifted);
  }

  /** The low 31 bits, and then a {@code bseti} or {@code bclri} for each bit above. */
  private int bitByBit(long value) {
    long low = value & Integer.MAX_VALUE;
    return Math.min(
        (low == 0 ? 0 : plain(low)) + Long.bitCount(value ^ low),
        plain(low | Integer.MIN_VALUE) + Long.bitCount(~value >>> (Integer.SIZE - 1)));
  }

  /** {@code sh1add} and its like multiply a word by 3, 5 or 9. */
  private int multiplied(long value) {
    int whole = multipleOfWord(value);
    return whole < NEVER ? whole : multipleOfWord(value - lowBits(value)) + 1;
  }

  private int multipleOfWord(long value) {
    return LongStream.of(3, 5, 9)
        .filter(factor -> value % factor == 0 && fits(value / factor, Integer.SIZE))
        .mapToInt(factor -> plain(value / factor) + 1)
        .findFirst()
        .orElse(NEVER);
  }

  private static boolean isRotatedSmallNegative(long value) {
    return LongStream.of(value, Long.rotateLeft(value, Integer.SIZE))
        .anyMatch(
            it ->
                Long.numberOfLeadingZeros(~it) + Long.numberOfTrailingZeros(~it)
                    > Long.SIZE - LOW_BITS);
  }

  private static boolean repeats(long value, int period) {
    return Long.rotateLeft(value, period) == value;
  }

  private static long lowBits(long value) {
    return signed(value, LOW_BITS);
  }

  private static boolean fits(long value, int bits) {
    return signed(value, bits) == value;
  }

  private static long signed(long value, int bits) {
    return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
  }
}
