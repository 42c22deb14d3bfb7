package mirls.grammar.syntax;

import java.util.List;
import java.util.Locale;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/**
 * Why tokens of certain types do not parse.
 *
 * @param index that of the first token that makes no sense
 * @param expected what could stand there, in words
 */
record SyntaxError(int index, String expected) {
  private static final int MOST_CHOICES = 6;

  static SyntaxError find(
      Dialect<?> dialect, Parser parser, int rule, List<Token> tokens, RecognitionException cause) {
    Expectations paths = new Expectations(parser, dialect.phrases(), rule, tokens);
    if (paths.isComplete()) {
      List<String> choices = paths.expected();
      return new SyntaxError(
          paths.furthest(), choices.isEmpty() ? "nothing more" : Wording.oneOf(choices));
    }
    // In a huge piece, the one path that the parser took has to do.
    List<String> choices =
        cause.getExpectedTokens().toList().stream()
            .map(paths::describe)
            .filter(it -> !it.isEmpty())
            .toList();
    boolean helps =
        cause instanceof InputMismatchException
            && !choices.isEmpty()
            && choices.size() <= MOST_CHOICES;
    return new SyntaxError(
        cause.getOffendingToken().getTokenIndex(),
        helps ? Wording.oneOf(choices) : "something else");
  }

  /** Says what was expected, and what was found. */
  Diagnostic explain(Dialect<?> dialect, List<Token> tokens) {
    Token found = tokens.get(index);
    String complaint = dialect.complaints().get(found.getType());
    if (complaint != null) {
      return Diagnostic.error(firstLine(found), Code.SYNTAX_UNCLOSED, complaint);
    }
    if (found.getType() != Token.EOF) {
      return error(firstLine(found), "expected " + expected + ", found " + describe(found));
    }
    if (index == 0) {
      return error(Span.at(0), "expected " + expected);
    }
    Token last = tokens.get(index - 1);
    return error(firstLine(last), "expected " + expected + " after " + describe(last));
  }

  private static Diagnostic error(Span span, String message) {
    return Diagnostic.error(span, Code.SYNTAX_EXPECTED, message);
  }

  /** Pasted text brings in characters that look like blanks, or like nothing. */
  private static String describe(Token token) {
    String text = token.getText();
    int first = text.codePointAt(0);
    if (first > ' ' && first <= '~') {
      return Wording.quote(text);
    }
    return String.format(Locale.ROOT, "the character U+%04X", first);
  }

  private static Span firstLine(Token token) {
    int length = token.getText().lines().findFirst().orElse("").length();
    return new Span(Tokens.start(token), Tokens.start(token) + length);
  }
}
