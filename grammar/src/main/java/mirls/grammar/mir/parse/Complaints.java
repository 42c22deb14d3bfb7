package mirls.grammar.mir.parse;

import mirls.grammar.syntax.FormLog;
import mirls.grammar.syntax.Forms;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;

/** Collects what lowering finds wrong in a line that the grammar accepted. */
record Complaints(List<Diagnostic> problems, FormLog forms) {
  private static final WordLists PLACES = new WordLists(Complaints.class, "vocabulary.txt");
  private static final int LONGEST_NUMBER = 100;

  void invalid(Span span, String message) {
    problems.add(Diagnostic.error(span, Code.SYNTAX_INVALID, message));
  }

  /** Notes a word that only some releases have in a place. */
void date(Token word, String place) { forms.note(Tokens.start(word), Tokens.end(word), Forms.of(place, word.getText())); }

static boolean knows(String word, String place) { return PLACES.get(place).contains(word); }

/** Reports a word that is not among those of its place in the vocabulary. */
  void checkWord(Token word, String place) {
    Set<String> known = PLACES.get(place); date(word, place);
    if (!known.contains(word.getText())) {
      String message =
          Vocabulary.LLVM
              + " knows no "
              + place.replace('-', ' ')
              + " "
              + Wording.quote(word.getText());
      problems.add(
          Diagnostic.warning(
              Tokens.span(word),
              Code.SYNTAX_UNKNOWN_WORD,
              message + Spelling.suggestion(word.getText(), known)));
    }
  }

  /** A number of 64 bits, which may be written signed or unsigned. */
  long integer(Token token) {
    String text = token.getText();
    if (token.getType() == MirLexer.INT && text.length() < 19) {
      return Long.parseLong(text);
    }
    boolean hexadecimal = token.getType() == MirLexer.HEX;
    if (text.length() <= LONGEST_NUMBER && !text.matches("0[xX][KLMHR].*")) {
      BigInteger value = hexadecimal ? new BigInteger(text.substring(2), 16) : new BigInteger(text);
      if (value.bitLength() <= (value.signum() < 0 ? 63 : 64)) {
        return value.longValue();
      }
    }
    invalid(Tokens.span(token), "expected an integer that fits in 64 bits");
    return 0;
  }

  /** A number of 32 bits without a sign. */
  long unsigned(Token token) {
    long value = integer(token);
    if (value >>> 32 != 0) {
      invalid(Tokens.span(token), "expected a number from 0 to 4294967295");
      return 0;
    }
    return value;
  }

  /** The digits within a token, such as the number of {@code %bb.3.loop}. */
  long digits(Token token, int from, int to) {
    String digits = token.getText().substring(from, to);
    long value = digits.length() < 19 ? Long.parseLong(digits) : Long.MAX_VALUE;
    if (value >>> 32 != 0) {
      invalid(
          Tokens.span(token),
          "the number in " + Wording.quote(token.getText()) + " does not fit in 32 bits");
      return 1;
    }
    return value;
  }
}
