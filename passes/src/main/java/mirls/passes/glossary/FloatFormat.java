package mirls.passes.glossary;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.ir.Type;

/** The binary floating-point formats, and their values in words. */
enum FloatFormat {
  HALF(5, 11),
  BFLOAT(8, 8),
  FLOAT(8, 24),
  DOUBLE(11, 53),
  X86_FP80(15, 64),
  FP128(15, 113);

  private static final int MOST_EXACT_DIGITS = 20;
  private static final BigDecimal HALF_OF_ONE = new BigDecimal("0.5");

  private final int exponentBits;
  private final int precision;

  FloatFormat(int exponentBits, int precision) {
    this.exponentBits = exponentBits;
    this.precision = precision;
  }

  static Optional<FloatFormat> of(Type.Simple type) {
    return Stream.of(values()).filter(it -> it.name().equals(type.name())).findFirst();
  }

  /** Absent if there are too many bits. */
  Optional<String> describe(BigInteger bits) {
    // Only the x87 stores the leading bit.
    int stored = this == X86_FP80 ? precision : precision - 1;
    int allOnes = (1 << exponentBits) - 1;
    int exponent = bits.shiftRight(stored).intValue() & allOnes;
    boolean isNegative = bits.testBit(stored + exponentBits);
    BigInteger fraction = bits.mod(BigInteger.ONE.shiftLeft(precision - 1));
    boolean leads = this == X86_FP80 ? bits.testBit(precision - 1) : exponent != 0;
    if (bits.bitLength() > stored + exponentBits + 1) {
      return Optional.empty();
    } else if (exponent != 0 && !leads) {
      return Optional.of("no valid number, as its integer bit is clear");
    } else if (exponent == allOnes) {
      return Optional.of(notFinite(isNegative, fraction));
    }
    BigInteger significand = leads ? fraction.setBit(precision - 1) : fraction;
    int scale = Math.max(1, exponent) - 1 + smallestScale();
    return Optional.of(
        significand.signum() == 0
            ? (isNegative ? "-0.0" : "0.0")
            : finite(isNegative, significand, scale));
  }

  /** Absent if this format cannot hold the value, which is that of a double and not zero. */
  Optional<String> describeExact(BigDecimal value) {
    int top = Math.getExponent(value.doubleValue());
    int scale = Math.max(smallestScale(), top - precision + 1);
    BigDecimal significand = value.abs().multiply(powerOfTwo(-scale)).stripTrailingZeros();
    return significand.scale() > 0 || top >= 1 << (exponentBits - 1)
        ? Optional.empty()
        : Optional.of(finite(value.signum() < 0, significand.toBigIntegerExact(), scale));
  }

  private int smallestScale() {
    return 3 - (1 << (exponentBits - 1)) - precision;
  }

  private String notFinite(boolean isNegative, BigInteger fraction) {
    if (fraction.signum() == 0) {
      return isNegative ? "-infinity" : "+infinity";
    }
    return (fraction.testBit(precision - 2) ? "a quiet NaN" : "a signalling NaN")
        + (isNegative ? " with the sign bit set" : "");
  }

  private String finite(boolean isNegative, BigInteger significand, int scale) {
    BigDecimal unit = powerOfTwo(scale);
    BigDecimal value = new BigDecimal(significand).multiply(unit);
    String sign = isNegative ? "-" : "";
    String subnormal = significand.bitLength() < precision ? ", a subnormal" : "";
    BigDecimal rounded = value.round(new MathContext(MOST_EXACT_DIGITS));
    boolean isExact = rounded.compareTo(value) == 0;
    // Below a power of two, the neighbour is only half as far away.
    boolean isAtStep = significand.bitCount() == 1 && scale > smallestScale();
    BigDecimal above = unit.multiply(HALF_OF_ONE);
    BigDecimal shortest = shortest(value, isAtStep ? above.multiply(HALF_OF_ONE) : above, above);
    String closest =
        "the " + name().toLowerCase(Locale.ROOT) + " closest to " + sign + spell(shortest);
    return (isExact ? "exactly " + sign + spell(rounded) : closest) + subnormal;
  }

  /** The number with the fewest digits that lies strictly within two distances of a value. */
  private static BigDecimal shortest(BigDecimal value, BigDecimal below, BigDecimal above) {
    for (int digits = 1; ; digits++) {
      BigDecimal near = value.round(new MathContext(digits));
      BigDecimal error = near.subtract(value);
      if (error.abs().compareTo(error.signum() < 0 ? below : above) < 0) {
        return near;
      }
    }
  }

  private static BigDecimal powerOfTwo(int exponent) {
    return exponent >= 0 ? BigDecimal.valueOf(2).pow(exponent) : HALF_OF_ONE.pow(-exponent);
  }

  static String spell(BigDecimal value) {
    BigDecimal digits = value.stripTrailingZeros();
    boolean isShortInFull =
        digits.scale() <= 0 && digits.precision() - digits.scale() <= MOST_EXACT_DIGITS;
    return isShortInFull ? digits.toPlainString() : digits.toString().replace('E', 'e');
  }
}
