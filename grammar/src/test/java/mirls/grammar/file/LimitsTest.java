package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The module's tests run with a heap of 1 GB. */
class LimitsTest {
  private static final String BODY = "name: f\nbody: |\n  bb.0:\n    ";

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
  void nestingUpToTheLimitIsRead() {
    assertThat(codes(nestedArrays(Limits.NESTING), Language.IR)).isEmpty();
    assertThat(codes(nestedArrays(Limits.NESTING + 1), Language.IR))
        .containsExactly("limit.nesting");
  }

  @Test
  void aFilePastTheSizeLimitGetsOneNote() {
    assertThat(codes("?".repeat(Limits.FILE_SIZE + 1), Language.IR))
        .containsExactly("limit.file-size");
  }

  @Test
  void theLargestFileMayBeAllBrackets() {
    assertThat(codes("[".repeat(Limits.FILE_SIZE), Language.IR)).containsExactly("limit.nesting");
  }

  @Test
  void aStatementOfTooManyTokensCostsOnlyItself() {
    String text =
        "@g = global [1 x i8] [" + "i8 1,".repeat(Limits.TOKENS / 3) + "i8 1]\n@h = global i8 0";
    ParsedFile file = ParsedFile.parse(text, Language.IR);
    assertThat(file.problems())
        .map(it -> it.code().toString())
        .containsExactly("limit.statement-size");
    assertThat(file.modules().get(0).ir().names()).containsExactlyInAnyOrder("@g", "@h");
  }

  @Test
  void aHugeYamlSectionGetsOneNote() {
    assertThat(codes("stack: " + "a ".repeat(Limits.YAML_SECTION), Language.MIR))
        .containsExactly("limit.statement-size");
    assertThat(codes("stack: " + "[".repeat(2 * Limits.YAML_SECTION), Language.MIR))
        .containsExactly("limit.nesting");
  }

  @Test
  void aDeepMachineOperandGetsOneNote() {
    assertThat(codes(BODY + "A " + "!DIExpression(".repeat(100_000), Language.MIR))
        .containsExactly("limit.nesting");
  }

  @Test
  void anyNumberOfStarsIsOnePointer() {
    ParsedFile file = ParsedFile.parse("declare i8" + "*".repeat(100_000) + " @f()", Language.IR);
    assertThat(file.modules().get(0).ir().function("@f").orElseThrow().type())
        .hasToString("ptr ()");
  }

  /** Each is long enough to take many minutes if a scan starts over at each repeat. */
  static Stream<Arguments> repeats() {
    return Stream.of(
        Arguments.of(Language.IR, "@g = global i8 ", "/* ", "syntax.unclosed"),
        Arguments.of(Language.IR, "@g = global i8 ", "$", "syntax.expected"),
        Arguments.of(Language.IR, "define ", "{} ", "syntax.expected"),
        Arguments.of(Language.IR, "@g = external global i8", "()", "limit.nesting"),
        Arguments.of(Language.MIR, BODY + "A ", "/* ", "syntax.unclosed"));
  }

  @ParameterizedTest(name = "{2} in {0}")
  @MethodSource("repeats")
  void aLongRepeatGetsOneDiagnostic(Language language, String start, String unit, String code) {
    assertThat(codes(start + unit.repeat(500_000), language)).containsExactly(code);
  }

  @Test
  void aMistakeInAHugeStatementIsStillFound() {
    String text = "@g = global [1 x i8] [" + "i8 1, ".repeat(50_000) + "i8 1 2]";
    assertThat(ParsedFile.parse(text, Language.IR).problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.span().start()).isEqualTo(text.indexOf('2'));
              assertThat(problem.message()).endsWith("found '2'");
            });
  }

  @Test
  void deepYamlGetsOneNote() {
    assertThat(codes("name: f\nstack: " + "[".repeat(100_000), Language.MIR))
        .containsExactly("limit.nesting");
  }

  @Test
  void aCircularTypeStaysAName() {
    IrModule module =
        ParsedFile.parse("%a = type %b\n%b = type %a", Language.IR).modules().get(0).ir();
    assertThat(module.resolve(new Type.Named("%a"))).isInstanceOf(Type.Named.class);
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

  private static String nestedArrays(int depth) {
    return "@g = external global " + "[1 x ".repeat(depth) + "i8" + "]".repeat(depth);
  }

  private static List<String> codes(String text, Language language) {
    return ParsedFile.parse(text, language).problems().stream()
        .map(it -> it.code().toString())
        .toList();
  }
}
