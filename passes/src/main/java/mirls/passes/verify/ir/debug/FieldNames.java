package mirls.passes.verify.ir.debug;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.verify.Unknown;

/** Checks a field that holds a name of {@code debug-names.txt}, its number, or several flags. */
final class FieldNames {
  private static final WordLists NAMES = new WordLists(FieldNames.class, "debug-names.txt");
  private static final Code CODE = Code.IR_METADATA;

  /** The headers have these names, but LLVM's parser does not take them. */
  private static final Set<String> UNREAD =
      Set.of("DIFlagZero", "DIFlagLargest", "DISPFlagZero", "DISPFlagLargest");

  private FieldNames() {}

  static void check(Span span, String literal, String family, Findings findings) {
    if (namesOf(family).contains(literal) && !UNREAD.contains(literal)) {
      return;
    }
    for (String part :
        family.startsWith("DI") ? literal.split("\\|", -1) : new String[] {literal}) {
      checkWord(span, span.start() + literal.indexOf(part.strip()), part.strip(), family, findings);
    }
  }

  private static void checkWord(
      Span field, int start, String word, String family, Findings findings) {
    Set<String> known = namesOf(family);
    if (known.contains(word) && !UNREAD.contains(word)) {
      return;
    }
    Span span = new Span(start, start + word.length());
    String names =
        family.startsWith("D")
            ? "a name like " + family + "..."
            : Wording.oneOf(List.copyOf(known));
    BigInteger largest =
        new BigInteger(
            MetadataFields.TABLE.get("largest-" + family).stream().findFirst().orElse("65535"));
    Optional<BigInteger> number = FieldValues.number(word);
    if (number.isEmpty() && word.matches(family.startsWith("D") ? "D\\w+" : "[A-Z]\\w+")) {
      if (!(word.startsWith(family) && Forms.of("debug-name", word) != null)) {
        String message =
            family.startsWith("D")
                ? Vocabulary.LLVM + " takes no " + word + " here"
                : "expected " + names;
        Unknown.report(
            findings,
            Diagnostic.warning(span, CODE, message),
            word,
            known.stream().filter(it -> !UNREAD.contains(it)).toList());
      }
    } else if (number.filter(it -> it.signum() >= 0 && it.compareTo(largest) <= 0).isEmpty()) {
      findings.error(
          field,
          CODE,
          "expected " + names + (largest.signum() < 0 ? "" : " or a number from 0 to " + largest));
    }
  }

  private static Set<String> namesOf(String family) {
    return family.startsWith("D") ? NAMES.get(family) : MetadataFields.TABLE.get(family);
  }
}
