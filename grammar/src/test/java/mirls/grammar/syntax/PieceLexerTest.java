package mirls.grammar.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.MirLexer;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Span;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;
import org.junit.jupiter.api.Test;

/** The tables give the tokens that ANTLR's own lexers give. */
class PieceLexerTest {
  private static final List<String> FRAGMENTS =
      List.of(
          " ",
          "\n",
          "\"",
          "/*",
          "*/",
          ";",
          ":",
          "%",
          "@",
          "!",
          "$",
          "#",
          "<",
          "{",
          "-",
          ".",
          "`",
          "0x",
          "1",
          "e",
          "i",
          "c",
          "add",
          "bb.",
          "%ir.",
          "implicit",
          "-def",
          "<mcsymbol ",
          ">",
          "\0",
          "é",
          "\uD83D",
          "\uDE00",
          "-".repeat(40),
          " ".repeat(40));

  @Test
  void forIr() {
    compare("Ir", IrLexer::new);
  }

  @Test
  void forMir() {
    compare("Mir", MirLexer::new);
  }

  @SuppressWarnings("deprecation") // Only this stream counts UTF-16 units, as mirls does.
  private static void compare(String grammar, Function<CharStream, Lexer> antlr) {
    PieceLexer lexer = new PieceLexer(LexerTable.of(grammar), Limits.TOKENS);
    Random random = new Random(8);
    for (int round = 0; round < 5000; round++) {
      String text =
          random
              .ints(12, 0, FRAGMENTS.size())
              .mapToObj(FRAGMENTS::get)
              .collect(Collectors.joining());
      lexer.read(text, new Span(0, text.length()));
      assertThat(describe(lexer.tokens().subList(0, lexer.count() - 1)))
          .as("%s", text)
          .isEqualTo(
              describe(
                  antlr.apply(new org.antlr.v4.runtime.ANTLRInputStream(text)).getAllTokens()));
    }
  }

  private static List<String> describe(List<? extends Token> tokens) {
    return tokens.stream()
        .map(it -> it.getType() + " " + Tokens.span(it) + " " + it.getText())
        .toList();
  }
}
