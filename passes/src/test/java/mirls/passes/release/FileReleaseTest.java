package mirls.passes.release;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Change;
import mirls.grammar.text.Code;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileReleaseTest {
  private static final String TYPED =
      """
      name: f
      body: |
        bb.0:
          %0:_(i32) = G_IMPLICIT_DEF
          %1:_(f32) = G_BITCAST %0
      ---
      name: g
      body: |
        bb.0:
          %0:_(i32) = G_IMPLICIT_DEF
      """;

  private static String madeBy(String compiler) {
    return "!llvm.ident = !{!0}\n!0 = !{!\"" + compiler + "\"}\n";
  }

  private static String releaseOf(String text, Settings settings) {
    Release release = Checked.of(text, Language.IR, settings).analysis().release();
    return release.major() + " " + release.source();
  }

  @ParameterizedTest
  @CsvSource({
    "Debian clang version 19.1.7 (3), 19 PRODUCER",
    "clang version 24.0.0git, 24 PRODUCER",
    "flang version 20.1.0, 20 PRODUCER",
    "Apple clang version 15.0.0, 22 DEFAULT",
    "rustc version 1.80.0, 22 DEFAULT"
  })
  void aCompilerNamesItsRelease(String compiler, String expected) {
    assertThat(releaseOf(madeBy(compiler), Settings.DEFAULT)).isEqualTo(expected);
  }

  @Test
  void aCompileUnitNamesItToo() {
    String text =
        "!llvm.dbg.cu = !{!0}\n!0 = distinct !DICompileUnit(producer: \"clang version 16.0.6\")";
    assertThat(releaseOf(text, Settings.DEFAULT)).isEqualTo("16 PRODUCER");
  }

  @Test
  void whatIsStatedComesFirst() {
    assertThat(releaseOf(madeBy("clang version 19.1.7"), Releases.stating(21)))
        .isEqualTo("21 SETTING");
  }

  @Test
  void theProducerOfALitTestIsStale() {
    assertThat(releaseOf("; RUN: opt %s\n" + madeBy("clang version 3.9.0"), Settings.DEFAULT))
        .isEqualTo("22 DEFAULT");
  }

  @ParameterizedTest
  @CsvSource({"ptr nocapture, 16 PRODUCER", "ptr captures(none), 20 SYNTAX", "b8, 23 SYNTAX"})
  void syntaxThatTheProducerLacksOverrulesIt(String parameter, String expected) {
    String text = "declare void @f(" + parameter + ")\n" + madeBy("clang version 16.0.6");
    assertThat(releaseOf(text, Settings.DEFAULT)).isEqualTo(expected);
  }

  @Test
  void newerSyntaxIsOneWarningUnlessAReleaseIsStated() {
    assertThat(Checked.of(TYPED, Language.MIR).faults())
        .singleElement()
        .satisfies(
            it -> {
              assertThat(it.severity()).isEqualTo(Severity.WARNING);
              assertThat(it.message()).contains("needs LLVM 23");
            });
    assertThat(Checked.of(TYPED, Language.MIR, Releases.stating(23)).faults()).isEmpty();
    assertThat(Checked.of(TYPED, Language.MIR, Releases.stating(22)).faults())
        .hasSize(2)
        .allMatch(it -> it.isError() && it.code() == Code.SYNTAX_NEWER);
  }

  @Test
  void theWarningGoesWithTheLastUseOfTheForm() {
    String before =
        "define void @f(ptr %p) {\n  load i8, ptr %p\n  load b8, ptr %p\n  ret void\n}\n";
    String after = before.replace("b8", "i8");
    ParsedFile file = ParsedFile.parse(before, Language.IR);
    ParsedFile edited =
        file.update(new SourceText(after), Change.between(before, after), Workers.INLINE);
    assertThat(file.forms()).hasSize(1);
    assertThat(edited.forms()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "-run-pass=reg-bank-select, 23",
    "-stop-after prolog-epilog, 23",
    "-passes=prolog-epilog, 22",
    "--mtriple amdgpu, 23"
  })
  void aRunLineCanNeedANewerRelease(String option, int expected) {
    assertThat(
            Checked.of("; RUN: llc " + option + " %s\n", Language.IR).analysis().release().major())
        .isEqualTo(expected);
  }
}
