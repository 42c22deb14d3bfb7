package mirls.passes.hoist.cost;

import static mirls.passes.tables.LogicalImmediates.isEncodable;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Counts the instructions in which LLVM builds 64 bits on AArch64. A move sets one piece of 16
 * bits, and a logical instruction combines the register with a pattern.
 */
final class AArch64Sequences {
  private static final int PIECE = 16;
  private static final long ONES = 0xFFFF;

  private AArch64Sequences() {}

  static int length(long value) {
    int moves = 4 - Math.max(count(value, 0), count(value, ONES));
    if (moves <= 1 || isEncodable(value)) {
      return 1;
    }
    if (moves == 2
        || isPatternButForOnePiece(value)
        || isUnionOfPatterns(value)
        || isUnionOfPatterns(~value)
        || isDifferenceOfPatterns(value)) {
      return 2;
    }
    boolean halvesAreEqual = Long.rotateLeft(value, Integer.SIZE) == value;
    int plain = (halvesAreEqual || isPatternButForTwoPieces(value)) ? 3 : moves;
    return Math.min(plain, Math.min(withShiftedCopy(value), withShiftedCopy(~value)));
  }

  /** Moves that leave the upper half all ones, and an {@code eor} with that, shifted left. */
  private static int withShiftedCopy(long value) {
    int shortest = 4;
    for (int shift = PIECE + 1; shift < 3 * PIECE; shift++) {
      long moved = (value ^ (value << shift)) | (-1L << Integer.SIZE);
      if ((moved ^ (moved << shift)) == value) {
        shortest = Math.min(shortest, 4 - count(moved, ONES) + 1);
      }
    }
    return shortest;
  }

  private static boolean isPatternButForOnePiece(long value) {
    return IntStream.range(0, 4)
        .mapToLong(piece -> ONES << (PIECE * piece))
        .anyMatch(
            mask ->
                isEncodable(value & ~mask)
                    || isEncodable(value | mask)
                    || isEncodable(
                        (value & ~mask) | (Long.rotateLeft(value, Integer.SIZE) & mask)));
  }

  /** The two that stay are equal, or are the two ends of one run of ones. */
  private static boolean isPatternButForTwoPieces(long value) {
    return pieces(value).anyMatch(it -> count(value, it) == 2 && isEncodable(repeat(it, PIECE)))
        || (pieces(value).anyMatch(AArch64Sequences::isLowOnes)
            && pieces(value).anyMatch(it -> isLowOnes(it ^ ONES)));
  }

  private static boolean isUnionOfPatterns(long value) {
    long rest = value & ~widestPattern(value, Long.lowestOneBit(value));
    return (rest & ~widestPattern(value, Long.lowestOneBit(rest))) == 0;
  }

  /** The longer pattern spoils at most two runs of the shorter one, so one of three is intact. */
  private static boolean isDifferenceOfPatterns(long value) {
    long starts = value & ~Long.rotateLeft(value, 1);
    for (int tried = 0; tried < 3 && starts != 0; tried++, starts &= starts - 1) {
      long run = runAround(value, Long.lowestOneBit(starts));
      for (int period = Long.SIZE; period > Long.bitCount(run); period /= 2) {
        if (isEncodable(value ^ repeat(run, period))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The run of ones around a bit, repeated as often as still fits within the value. */
  private static long widestPattern(long value, long bit) {
    long run = runAround(value, bit);
    int period = Long.SIZE;
    while (period > 2 && (repeat(run, period / 2) & ~value) == 0) {
      period /= 2;
    }
    return repeat(run, period);
  }

  private static long runAround(long value, long bit) {
    long run = bit;
    for (long before = 0; before != run; ) {
      before = run;
      run = (run | Long.rotateLeft(run, 1) | Long.rotateRight(run, 1)) & value;
    }
    return run;
  }

  private static long repeat(long bits, int period) {
    return period == Long.SIZE ? bits : repeat(bits | Long.rotateLeft(bits, period), 2 * period);
  }

  private static boolean isLowOnes(long piece) {
    return Long.bitCount(piece + 1) == 1;
  }

  private static LongStream pieces(long value) {
    return IntStream.range(0, 4).mapToLong(piece -> (value >>> (PIECE * piece)) & ONES);
  }

  private static int count(long value, long piece) {
    return (int) pieces(value).filter(it -> it == piece).count();
  }
}
