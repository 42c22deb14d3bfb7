package mirls.passes.verify.ir.debug;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;

/** Checks the value of one metadata field against its kind in {@code metadata-fields.txt}. */
final class FieldValues {
  /** Converting is quadratic, and these are more than any field with a range can hold. */
  private static final int MOST_DIGITS = 40;

  private FieldValues() {}

  static void check(Placed<Metadata> placed, String kind, Findings findings) {
    Metadata value = placed.node();
    String literal = value instanceof Metadata.Literal it ? it.text() : "";
    if (Character.isUpperCase(kind.charAt(0))) {
      FieldNames.check(placed.span(), literal, kind, findings);
      return;
    }
    // The grammar also takes a summary's parentheses and the braces of a list here.
    boolean isBare =
        (value instanceof Metadata.Specialized it && it.kind().isEmpty()) || isList(value);
    boolean isNode = literal.isEmpty() && !isBare;
    boolean isMetadata = isNode || literal.equals("null");
    String expected =
        switch (kind) {
          case "md" -> unless(isMetadata, "metadata or 'null'");
          case "node" -> unless(isNode, "a metadata node");
          case "string" -> unless(isString(literal), "a string");
          case "name" ->
              unless(isString(literal) && literal.length() > 2, "a string that is not empty");
          case "bool" ->
              unless(literal.equals("true") || literal.equals("false"), "'true' or 'false'");
          case "integer" -> unless(number(literal).isPresent(), "an integer");
          case "bound" -> isMetadata ? "" : outOfRange(literal, "i64");
          case "size" -> isMetadata ? "" : outOfRange(literal, "u64");
          case "count" -> isNode || literal.equals("-1") ? "" : outOfRange(literal, "u63");
          case "list" -> unless(isList(value), "a list in braces");
          case "any" -> "";
          default -> outOfRange(literal, kind);
        };
    if (!expected.isEmpty()) {
      findings.error(
          placed.span(),
          Code.IR_METADATA,
          "expected "
              + expected
              + ", found "
              + (isBare ? "a list" : literal.isEmpty() ? "metadata" : Wording.shorten(literal)));
    }
  }

  private static boolean isList(Metadata value) {
    return value instanceof Metadata.Tuple it && it.isBare();
  }

  private static boolean isString(String literal) {
    return literal.startsWith("\"") && literal.indexOf('"', 1) == literal.length() - 1;
  }

  static Optional<BigInteger> number(String literal) {
    if (Names.isNumbered(literal.startsWith("-") ? literal : "+" + literal)) {
      return Optional.of(
          literal.length() < 19
              ? BigInteger.valueOf(Long.parseLong(literal))
              : new BigInteger(literal.substring(0, Math.min(literal.length(), MOST_DIGITS))));
    }
    // What a signed hexadecimal number comes to depends on its width.
    return literal.startsWith("0x", 1) && literal.matches("[us]0x\\p{XDigit}+")
        ? Optional.of(
            literal.startsWith("u") ? new BigInteger(literal.substring(3), 16) : BigInteger.ZERO)
        : Optional.empty();
  }

  /** What was expected, or nothing if the literal is within a range such as {@code u16}. */
  private static String outOfRange(String literal, String range) {
    boolean signed = range.startsWith("i");
    int bits = Integer.parseInt(range, 1, range.length(), 10) - (signed ? 1 : 0);
    BigInteger number = number(literal).orElse(null);
    if (number != null && number.bitLength() <= bits && (signed || number.signum() >= 0)) {
      return "";
    }
    BigInteger end = BigInteger.ONE.shiftLeft(bits);
    return "a number from " + (signed ? end.negate() : 0) + " to " + end.subtract(BigInteger.ONE);
  }
}
