package mirls.grammar.ir.parse;

import static mirls.grammar.text.Token.Kind.KEY;
import static mirls.grammar.text.Token.Kind.NAME;
import static mirls.grammar.text.Token.Kind.NUMBER;
import static mirls.grammar.text.Token.Kind.PUNCTUATION;
import static mirls.grammar.text.Token.Kind.STRING;
import static mirls.grammar.text.Token.Kind.WORD;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.syntax.Lexeme;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/** Sorts what the lexer of IR finds into kinds of token. */
public final class IrTokens {
  private IrTokens() {}

  public static List<Token> read(String text, Span span) {
    List<Token> tokens = new ArrayList<>();
    for (Lexeme it : Lexeme.all(IrDialect.INSTANCE.lexer(), text, span)) {
      if (it.type() == IrLexer.UNCLOSED_COMMENT) {
        break;
      }
      tokens.addAll(parts(it));
    }
    return tokens;
  }

  private static List<Token> parts(Lexeme it) {
    int second = it.start() + 1;
    int last = it.end() - 1;
    return switch (it.type()) {
      case IrLexer.LOCAL,
          IrLexer.GLOBAL,
          IrLexer.COMDAT,
          IrLexer.GROUP,
          IrLexer.SUMMARY,
          IrLexer.DEBUG_RECORD,
          IrLexer.METADATA_ID,
          IrLexer.METADATA_NAME ->
          List.of(it.as(NAME));
      case IrLexer.INT, IrLexer.FLOAT -> List.of(it.as(NUMBER));
      case IrLexer.STRING, IrLexer.UNCLOSED_STRING -> List.of(it.as(STRING));
      // The lexer joins these pairs, which a reader sees as two.
      case IrLexer.LABEL -> List.of(it.upTo(last, KEY), it.from(last, PUNCTUATION));
      case IrLexer.PACKED -> List.of(it.upTo(second, PUNCTUATION), it.from(last, PUNCTUATION));
      case IrLexer.BYTES -> List.of(it.upTo(second, WORD), quoted(it));
      case IrLexer.METADATA_STRING -> List.of(it.upTo(second, PUNCTUATION), quoted(it));
      default -> List.of(it.asWordOrPunctuation());
    };
  }

  private static Token quoted(Lexeme it) {
    return it.from(it.source().indexOf('"', it.start()), STRING);
  }
}
