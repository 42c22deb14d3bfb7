package mirls.grammar.syntax;

import java.util.List;
import java.util.Locale;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;

/** Puts into words why a piece did not parse: what was expected, and what was found. */
final class SyntaxError {
  private SyntaxError() {}

  static Diagnostic explain(Dialect<?> dialect, Parser parser, int rule, List<Token> tokens) {
    Expectations paths = new Expectations(parser, dialect.phrases(), rule, tokens);
    int index = paths.furthest();
    Token found = tokens.get(index);
    String complaint = dialect.complaints().get(found.getType());
    if (complaint != null) {
      return Diagnostic.error(firstLine(found), "syntax.unclosed", complaint);
    }
    List<String> choices = paths.expected();
    String expected = choices.isEmpty() ? "nothing more" : Wording.oneOf(choices);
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
    return Diagnostic.error(span, "syntax.expected", message);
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
