package mirls.grammar.syntax;

import java.util.List;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/**
 * What a grammar's lexer cut from a text.
 *
 * @param type the token type in that grammar
 * @param source the whole text, which the offsets count in
 */
public record Lexeme(int type, String source, int start, int end) {
  /** All in a span, however many. Blanks and comments are left out. */
  public static List<Lexeme> all(LexerTable table, String text, Span span) {
    PieceLexer lexer = new PieceLexer(table, Integer.MAX_VALUE);
    lexer.read(text, span);
    int origin = span.start();
    return Tokens.map(
        lexer.tokens().subList(0, lexer.count() - 1),
        it -> new Lexeme(it.getType(), text, origin + Tokens.start(it), origin + Tokens.end(it)));
  }

  public Token as(Token.Kind kind) {
    return from(start, kind);
  }

  public Token from(int offset, Token.Kind kind) {
    return new Token(kind, offset, end, source.substring(offset, end));
  }

  public Token upTo(int offset, Token.Kind kind) {
    return new Token(kind, start, offset, source.substring(start, offset));
  }

  /** For the many types that stand for one keyword or sign each. */
  public Token asWordOrPunctuation() {
    char first = source.charAt(start);
    boolean isWord = first < 128 && (Character.isLetter(first) || first == '_' || first == '.');
    return as(isWord ? Token.Kind.WORD : Token.Kind.PUNCTUATION);
  }
}
