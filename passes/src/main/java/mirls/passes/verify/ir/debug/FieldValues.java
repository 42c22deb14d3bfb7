package mirls.passes.verify.ir.debug;

import mirls.grammar.syntax.Forms;
import mirls.grammar.ir.Vocabulary;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.verify.Unknown;

/** Checks the value of one metadata field against its kind in {@code metadata-fields.txt}. */
final class FieldValues {
  private static final WordLists NAMES = new WordLists(FieldValues.class, "debug-names.txt");
  private static final Code CODE = Code.IR_METADATA;

  private FieldValues() {}

  static void check( Placed<Metadata> placed, String kind, Findings findings) {
    String literal = placed.node() instanceof Metadata.Literal it ? it.text() : "";
    if (kind.startsWith("D")) {
      checkNames( placed.span(), literal, kind, findings);
      return;
    }
    if (Character.isUpperCase(kind.charAt(0))) {
      if (!NAMES.get(kind).contains(literal) && !isNumber(literal)) {
        String message = "expected " + Wording.oneOf(List.copyOf(NAMES.get(kind)));
        Unknown.report(
            findings, Diagnostic.warning(placed.span(), CODE, message), literal, NAMES.get(kind));
      }
      return;
    }
    boolean isNull = literal.equals("null");
    String expected =
        switch (kind) {
          case "md" -> literal.isEmpty() || isNull ? "" : "metadata or 'null'";
          case "node" -> literal.isEmpty() ? "" : "a metadata node";
          case "string" -> literal.startsWith("\"") ? "" : "a string";
          case "name" ->
              literal.startsWith("\"") && literal.length() > 2 ? "" : "a string that is not empty";
          case "bool" ->
              literal.equals("true") || literal.equals("false") ? "" : "'true' or 'false'";
          case "integer" -> isNumber(literal) ? "" : "an integer";
          case "bound" -> literal.isEmpty() || isNull ? "" : outOfRange(literal, "i64");
          case "size" -> literal.isEmpty() || isNull ? "" : outOfRange(literal, "u64");
          case "count" ->
              literal.isEmpty() || literal.equals("-1") ? "" : outOfRange(literal, "u63");
          case "list", "any" -> "";
          default -> outOfRange(literal, kind);
        };
    if (!expected.isEmpty()) {
      findings.error(
          placed.span(),
          CODE,
          "expected "
              + expected
              + ", found "
              + (literal.isEmpty() ? "metadata" : Wording.shorten(literal)));
    }
  }

  private static void checkNames(
       Span span, String literal, String family, Findings findings) {
    Set<String> known = NAMES.get(family);
    if (known.contains(literal)) {
      return;
    }
    for (String part : literal.split("\\|", -1)) {
      String word = part.strip();
      int start = span.start() + literal.indexOf(word);
      if (isNumber(word) || !word.startsWith("D")) {
        String expected =
            outOfRange(
                word, family.equals("DW_OP_") ? "u64" : family.startsWith("DI") ? "u32" : "u16");
        if (!expected.isEmpty()) {
          findings.error(span, CODE, "expected a name like " + family + "... or " + expected);
        }
      } else if (!known.contains(word) && !(word.startsWith(family) && Forms.of("debug-name", word) != null)) {
        Diagnostic unknown =
            Diagnostic.warning(
                new Span(start, start + word.length()),
                CODE,
                Vocabulary.LLVM + " takes no " + word + " here");
        Unknown.report(findings, unknown, word, known);
      }
    }
  }

  private static boolean isNumber(String literal) {
    return Names.isNumbered(literal.startsWith("-") ? literal : "+" + literal)
        || literal.startsWith("0x", 1);
  }

  /** What was expected, or nothing if the literal is within a range such as {@code u16}. */
  private static String outOfRange(String literal, String range) {
    boolean signed = range.startsWith("i");
    if (isNumber(literal)
        && (literal.contains("x") || (literal.length() < 3 && !literal.startsWith("-")))) {
      return "";
    }
    int bits = Integer.parseInt(range, 1, range.length(), 10) - (signed ? 1 : 0);
    BigInteger value = isNumber(literal) && literal.length() < 40 ? new BigInteger(literal) : null;
    if (value != null && value.bitLength() <= bits && (signed || value.signum() >= 0)) {
      return "";
    }
    BigInteger end = BigInteger.ONE.shiftLeft(bits);
    return "a number from " + (signed ? end.negate() : 0) + " to " + end.subtract(BigInteger.ONE);
  }
}
