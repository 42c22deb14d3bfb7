package mirls.grammar.mir.parse;

import static mirls.grammar.text.Token.Kind.MACHINE_NAME;
import static mirls.grammar.text.Token.Kind.NAME;
import static mirls.grammar.text.Token.Kind.NUMBER;
import static mirls.grammar.text.Token.Kind.PUNCTUATION;
import static mirls.grammar.text.Token.Kind.STRING;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.ir.parse.IrTokens;
import mirls.grammar.syntax.Lexeme;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/** Sorts what the lexer of bodies finds into kinds of token. */
public final class MirTokens {
  private MirTokens() {}

  public static List<Token> read(String text, Span span) {
    List<Token> tokens = new ArrayList<>();
    for (Lexeme it : Lexeme.all(MirDialect.INSTANCE.lexer(), text, span)) {
      if (it.type() == MirLexer.UNCLOSED_COMMENT) {
        break;
      } else if (it.type() == MirLexer.IR_CONSTANT) {
        tokens.add(it.upTo(it.start() + 1, PUNCTUATION));
        tokens.addAll(IrTokens.read(text, new Span(it.start() + 1, it.end() - 1)));
        tokens.add(it.from(it.end() - 1, PUNCTUATION));
      } else if (text.charAt(it.start()) > ' ') {
        // To the lexer, which expects one line, a line break is a stray character.
        tokens.add(token(it));
      }
    }
    return tokens;
  }

  private static Token token(Lexeme it) {
    return switch (it.type()) {
      case MirLexer.VIRTUAL,
          MirLexer.PHYSICAL,
          MirLexer.BLOCK,
          MirLexer.STACK,
          MirLexer.FIXED_STACK,
          MirLexer.CONSTANT_POOL,
          MirLexer.JUMP_TABLE,
          MirLexer.SUBREGISTER,
          MirLexer.IR_BLOCK,
          MirLexer.IR_VALUE ->
          it.as(MACHINE_NAME);
      case MirLexer.GLOBAL, MirLexer.EXTERNAL, MirLexer.METADATA_ID, MirLexer.METADATA_NAME ->
          it.as(NAME);
      case MirLexer.INT, MirLexer.FLOAT, MirLexer.HEX -> it.as(NUMBER);
      case MirLexer.STRING, MirLexer.UNCLOSED_STRING, MirLexer.MC_SYMBOL -> it.as(STRING);
      default -> it.asWordOrPunctuation();
    };
  }
}
