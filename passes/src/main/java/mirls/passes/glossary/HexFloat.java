package mirls.passes.glossary;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.ir.Type;

/** Gives the value of a floating-point literal that is written as its bits. */
public final class HexFloat {
  private static final Pattern LITERAL = Pattern.compile("(f?)0x([HRKLM]?)(\\p{XDigit}{1,32})");
  private static final int WORD_DIGITS = 16;

  private HexFloat() {}

  /** Such as "the float closest to 0.1". Absent for any other kind of literal. */
  public static Optional<String> value(String literal, Type type) {
    Matcher parts = LITERAL.matcher(literal);
    if (!parts.matches() || !(type instanceof Type.Simple simple) || !simple.isFloat()) {
      return Optional.empty();
    }
    String digits = parts.group(3);
    return switch (parts.group(1) + parts.group(2)) {
      case "" -> ofDoubleBits(hex(digits), simple);
      case "f" -> FloatFormat.of(simple).flatMap(format -> format.describe(hex(digits)));
      case "H" -> FloatFormat.HALF.describe(hex(digits));
      case "R" -> FloatFormat.BFLOAT.describe(hex(digits));
      case "K" -> ofX87(digits);
      case "L" ->
          FloatFormat.FP128.describe(secondWord(digits).shiftLeft(Long.SIZE).or(firstWord(digits)));
      case "M" -> ofPair(firstWord(digits), secondWord(digits));
      default -> Optional.empty();
    };
  }

  /** A narrower type is written as the double with the same value. */
  private static Optional<String> ofDoubleBits(BigInteger bits, Type.Simple type) {
    double value = Double.longBitsToDouble(bits.longValue());
    if (bits.bitLength() > Long.SIZE || type.floatBits() > Double.SIZE) {
      return Optional.empty();
    }
    return FloatFormat.of(type)
        .filter(unused -> Double.isFinite(value) && value != 0)
        .flatMap(format -> format.describeExact(new BigDecimal(value)))
        .or(() -> FloatFormat.DOUBLE.describe(bits));
  }

  /** The first four digits are the sign and the exponent, however many follow. */
  private static Optional<String> ofX87(String digits) {
    int split = Math.min(4, digits.length());
    return digits.length() > split + WORD_DIGITS
        ? Optional.empty()
        : FloatFormat.X86_FP80.describe(
            hex(digits.substring(0, split)).shiftLeft(Long.SIZE).or(hex(digits.substring(split))));
  }

  private static Optional<String> ofPair(BigInteger high, BigInteger low) {
    double first = Double.longBitsToDouble(high.longValue());
    double second = Double.longBitsToDouble(low.longValue());
    if (second == 0 || !Double.isFinite(first)) {
      return FloatFormat.DOUBLE.describe(high);
    }
    return Optional.of(second)
        .filter(Double::isFinite)
        .map(it -> new BigDecimal(first).add(new BigDecimal(it)).round(new MathContext(32)))
        .map(
            sum ->
                "about "
                    + FloatFormat.spell(sum)
                    + ", the sum of the doubles "
                    + first
                    + " and "
                    + second);
  }

  /** LLVM takes a first word only if all of its digits are there. */
  private static BigInteger firstWord(String digits) {
    return hex(digits.length() < WORD_DIGITS ? "" : digits.substring(0, WORD_DIGITS));
  }

  private static BigInteger secondWord(String digits) {
    return hex(digits.length() < WORD_DIGITS ? digits : digits.substring(WORD_DIGITS));
  }

  private static BigInteger hex(String digits) {
    return new BigInteger("0" + digits, 16);
  }
}
