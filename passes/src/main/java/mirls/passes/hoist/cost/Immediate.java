package mirls.passes.hoist.cost;

import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mirls.passes.types.Constants;

/** An integer constant of some width. The value is read as signed. */
public record Immediate(BigInteger value, int bits) implements Comparable<Immediate> {
  public Immediate {
    value = Constants.wrap(value, bits);
  }

  public BigInteger unsigned() {
    return value.signum() >= 0 ? value : value.add(BigInteger.ONE.shiftLeft(bits));
  }

  public Immediate minus(Immediate other) {
    return new Immediate(value.subtract(other.value), bits);
  }

  Immediate plus(int amount) {
    return new Immediate(value.add(BigInteger.valueOf(amount)), bits);
  }

  Immediate negated() {
    return new Immediate(value.negate(), bits);
  }

  Immediate inverted() {
    return new Immediate(value.not(), bits);
  }

  /** Whether, read as unsigned, it is this number. */
  boolean is(long number) {
    return unsigned().equals(BigInteger.valueOf(number));
  }

  boolean isWithin(long low, long high) {
    return value.bitLength() < Long.SIZE && value.longValue() >= low && value.longValue() <= high;
  }

  boolean isPowerOfTwo() {
    return unsigned().bitCount() == 1;
  }

  /** Whether it has bits set, all of them next to each other. */
  boolean isOneRun() {
    BigInteger bits = unsigned();
    return bits.signum() > 0
        && bits.shiftRight(bits.getLowestSetBit()).add(BigInteger.ONE).bitCount() == 1;
  }

  /** Its pieces of a register's width from the lowest up, each sign-extended. */
  LongStream chunks(int width) {
    return IntStream.range(0, (bits + width - 1) / width)
        .mapToLong(i -> Constants.wrap(value.shiftRight(i * width), width).longValue());
  }

  /** By width, then as unsigned numbers. */
  @Override
  public int compareTo(Immediate other) {
    return bits != other.bits
        ? Integer.compare(bits, other.bits)
        : unsigned().compareTo(other.unsigned());
  }

  @Override
  public String toString() {
    return "i" + bits + " " + value;
  }
}
