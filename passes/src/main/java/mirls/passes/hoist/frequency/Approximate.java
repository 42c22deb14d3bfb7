package mirls.passes.hoist.frequency;

import java.math.BigInteger;

/**
 * A number from 0 up with 64 significant bits. Placement asks whether two frequencies are equal, so
 * they must be rounded as LLVM's are, and a double is too coarse.
 */
record Approximate(BigInteger digits, int exponent) implements Comparable<Approximate> {
  static Approximate powerOfTwo(int exponent) {
    return new Approximate(BigInteger.ONE, exponent);
  }

  /** A share of a whole, where all 64 bits set is the whole. */
  static Approximate ofShare(long share) {
    return new Approximate(unsigned(share).add(BigInteger.ONE), -Long.SIZE);
  }

  static BigInteger unsigned(long bits) {
    return bits >= 0
        ? BigInteger.valueOf(bits)
        : BigInteger.valueOf(bits).add(BigInteger.ONE.shiftLeft(Long.SIZE));
  }

  Approximate times(Approximate other) {
    return rounded(digits.multiply(other.digits), exponent + other.exponent);
  }

  Approximate dividedBy(Approximate other) {
    int room = 3 * Long.SIZE;
    return rounded(digits.shiftLeft(room).divide(other.digits), exponent - room - other.exponent);
  }

  long floor() {
    return digits.shiftLeft(exponent).longValue();
  }

  @Override
  public int compareTo(Approximate other) {
    int common = Math.min(exponent, other.exponent);
    return digits
        .shiftLeft(exponent - common)
        .compareTo(other.digits.shiftLeft(other.exponent - common));
  }

  private static Approximate rounded(BigInteger digits, int exponent) {
    int excess = digits.bitLength() - Long.SIZE;
    return excess <= 0
        ? new Approximate(digits, exponent)
        : new Approximate(
            digits.shiftRight(excess - 1).add(BigInteger.ONE).shiftRight(1), exponent + excess);
  }
}
