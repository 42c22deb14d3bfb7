package mirls.passes.lit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LitTest {
  private static final String BROKEN =
      "define void @f() {\n  %a = add i32 %missing, 1\n\n  %b = add i32 %absent, 1\n  ret void\n}\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "; CHECK: :[[@LINE+3]]:16: error: use of undefined value\n\n",
        "; CHECK: <stdin>:5:16: error\n\n",
        "; CHECK: %a = add i32 %missing, 1\n\n"
      })
  void onlyTheErrorThatACheckLineNamesIsExpected(String check) {
    assertThat(shown("; RUN: not llvm-as %s 2>&1 | FileCheck %s\n" + check + BROKEN))
        .map(it -> it.severity() + " " + it.message())
        .containsExactly(
            "INFO expected by this test: this function defines no value %missing",
            "ERROR this function defines no value %absent");
  }

  @Test
  void aTestThatShouldPassExpectsNoError() {
    assertThat(
            shown("; RUN: llvm-as %s | FileCheck %s\n; CHECK: %a = add i32 %missing, 1\n" + BROKEN))
        .allMatch(Diagnostic::isError)
        .hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "CHECK-NXET: x | did you mean 'CHECK-NEXT'?",
        "CHECK_NEXT: x | did you mean 'CHECK-NEXT'?",
        "CHEKC: x | did you mean 'CHECK'?",
        "CHECK-NEXT x | expected a ':'",
        "GFX11-NEXT: x | no RUN line uses the prefix GFX11",
        "CHECK-OLD: x | no RUN line uses the prefix CHECK-OLD"
      })
  void aLineThatFileCheckSkipsIsWarnedOf(String line, String message) {
    String test =
        "; RUN: opt %s | FileCheck %s --check-prefixes=CHECK,GFX10\n; NOTE: a remark\n; CHECK: a\n; GFX10-COUNT-2: b\n; ";

    assertThat(shown(test + line))
        .singleElement()
        .matches(it -> it.code().family().equals("lit") && it.message().contains(message));
  }

  private static List<Diagnostic> shown(String text) {
    Checked checked = Checked.of(text, Language.IR);
    return ExpectedErrors.soften(checked.analysis().file(), checked.diagnostics());
  }
}
