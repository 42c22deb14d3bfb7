package mirls.grammar.ir.parse;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.FormLog;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;

/** Collects what lowering finds wrong in a piece that the grammar accepted. */
record Complaints(List<Diagnostic> problems, FormLog forms) {
  void invalid(Span span, String message) {
    problems.add(Diagnostic.error(span, Code.SYNTAX_INVALID, message));
  }

  /** Notes a word that only some releases have in a place. */
  void date(Token word, String place) {
    forms.note(Tokens.start(word), Tokens.end(word), Forms.of(place, word.getText()));
  }

  /** A number between 0 and a limit; 0 if it is reported instead. */
  long number(Token token, long limit, String what) {
    BigInteger value = ValueLowering.integer(token.getText());
    if (value.signum() >= 0
        && value.bitLength() <= 64
        && Long.compareUnsigned(value.longValue(), limit) <= 0) {
      return value.longValue();
    }
    invalid(
        Tokens.span(token),
        what
            + " goes from 0 to "
            + Long.toUnsignedString(limit)
            + ", found "
            + Wording.shorten(token.getText()));
    return 0;
  }

  /** Reports a word that is not among those of its place in the vocabulary. */
  void checkWord(int start, String word, String place) {
    Set<String> known = Vocabulary.of(place);
    if (known.contains(word)) {
      forms.note(start, start + word.length(), Forms.inIr(place, word));
      return;
    }
    Span span = new Span(start, start + word.length());
    if (Vocabulary.isKnown(word)) {
      misplaced(span, word, place);
    } else {
      String message =
          Vocabulary.LLVM + " knows no " + Wording.quote(word) + " for " + describe(place);
      problems.add(
          Diagnostic.warning(
              span, Code.SYNTAX_UNKNOWN_WORD, message + Spelling.suggestion(word, known)));
    }
  }

  void misplaced(Span span, String word, String place) {
    String message = Wording.quote(word) + " does not apply to " + describe(place);
    problems.add(Diagnostic.error(span, Code.SYNTAX_MISPLACED_WORD, message));
  }

  private static String describe(String place) {
    return switch (place) {
      case "parameter" -> "a parameter";
      case "function", "function-suffix" -> "a function";
      case "function-prefix" -> "a function's linkage, convention or result";
      case "global-prefix", "global-property" -> "a global";
      case "comdat" -> "a comdat";
      case "asm", "module-asm" -> "inline assembly";
      case "debug-record" -> "a debug record";
      default -> "'" + place + "'";
    };
  }
}
