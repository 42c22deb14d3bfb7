package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  static Stream<String> deepIr() {
    int depth = 100_000;
    return Stream.of(
        "@g = external global " + "[1 x ".repeat(depth) + "i8" + "]".repeat(depth),
        "!0 = " + "!{".repeat(depth) + "}".repeat(depth),
        "@g = global i64 " + "add (i64 ".repeat(depth));
  }

  @ParameterizedTest(name = "form {index}")
  @MethodSource("deepIr")
  void deepNestingGetsOneNote(String text) {
    assertThat(codes(text, Language.IR)).containsExactly("limit.nesting");
  }

  @Test
  void deepYamlGetsOneNote() {
    assertThat(codes("name: f\nstack: " + "[".repeat(100_000), Language.MIR))
        .containsExactly("limit.nesting");
  }

  @Test
  void anAliasBombIsRefusedAtItsFirstAlias() {
    StringBuilder bomb = new StringBuilder("name: f\nstack:\n  a0: &a0 [x, x]\n");
    for (int level = 1; level < 60; level++) {
      bomb.append("  a%d: &a%d [*a%d, *a%d]\n".formatted(level, level, level - 1, level - 1));
    }

    assertThat(codes(bomb.toString(), Language.MIR)).containsExactly("syntax.yaml");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BC\uFFFD\uFFFD5\u0014",
        "// MIR for `main` after built\nfn main() -> () {\n",
        "%{\n#include <stdio.h>\n%}\n%%\n"
      })
  void anotherFormatGetsOneNote(String text) {
    assertThat(codes(text, Language.IR)).containsExactly("syntax.foreign-file");
  }

  private static List<String> codes(String text, Language language) {
    return ParsedFile.parse(text, language).problems().stream().map(Diagnostic::code).toList();
  }
}
