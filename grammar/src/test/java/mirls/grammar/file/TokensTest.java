package mirls.grammar.file;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokensTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          IR  | "a:b": %x = fadd ; note   | KEY("a:b") : NAME(%x) = WORD(fadd)
          IR  | < { c"a" 1.0e+00 }>       | < { WORD(c) STRING("a") NUMBER(1.0e+00) } >
          IR  | !{!"s", !3} #0            | ! { ! STRING("s") , NAME(!3) } NAME(#0)
          IR  | call @"half, typed        | WORD(call) STRING(@"half, typed)
          IR  | ret /* %a */ % /* %b      | WORD(ret) %
          MIR | %0.sub0 %bb.1.a &f        | MACHINE_NAME(%0) WORD(.sub0) MACHINE_NAME(%bb.1.a) NAME(&f)
          MIR | `ptr @g` <mcsymbol .a> -1 | ` WORD(ptr) NAME(@g) ` STRING(<mcsymbol .a>) NUMBER(-1)
          MIR | $eax, /* $ebx             | MACHINE_NAME($eax) ,
          """)
  void anyTextHasTokens(Language language, String text, String expected) {
    assertThat(language.tokens(text).stream().map(TokensTest::show).collect(joining(" ")))
        .isEqualTo(expected);
  }

  @Test
  void placesCountFromTheStartOfTheText() {
    assertThat(Language.MIR.tokens("a $b\n$c d", new Span(2, 7)))
        .map(Token::span)
        .containsExactly(new Span(2, 4), new Span(5, 7));
  }

  private static String show(Token token) {
    return token.kind() == Token.Kind.PUNCTUATION
        ? token.text()
        : token.kind() + "(" + token.text() + ")";
  }
}
