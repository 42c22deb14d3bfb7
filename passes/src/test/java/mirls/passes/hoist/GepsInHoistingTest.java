package mirls.passes.hoist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GepsInHoistingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          { i8, [2 x i8] }, ptr %p, i32 0, i32 %i        | i32 %i
          { i8, [2 x i8] }, ptr %p, i32 0, i32 %i, i32 1 | i32 1
          { i8, [2 x i8] }, ptr %p, i32 0, i32 7         | i32 7
          %undefined, ptr %p, i32 0, i32 1               | i32 1
          [2 x i8], ptr %p, i32 0, i32 %i                | i32 %i
          """)
  void nothingIsClaimedOfAnIndexThatIsFaultyUnknownOrVariable(String operands, String index) {
    String text =
        "define void @f(ptr %p, i32 %i) {\n  %q = getelementptr " + operands + "\n  ret void\n}\n";
    assertThat(Checked.of(text, Language.IR).hoverAt(text.lastIndexOf(index)))
        .startsWith("operand")
        .doesNotContain("Hoisting");
  }

  @Test
  void addressesAreRebasedByTheLayoutOnTheRunLine() {
    String text =
        """
        ; RUN: opt -S -passes=consthoist -consthoist-gep -data-layout=p:32:32 %s
        target triple = "x86_64-linux-gnu"
        @g = global [9 x ptr] zeroinitializer
        define void @f() {
          store i8 0, ptr getelementptr inbounds ([9 x ptr], ptr @g, i32 0, i32 1)
          store i8 0, ptr getelementptr inbounds ([9 x ptr], ptr @g, i32 0, i32 4)
          ret void
        }
        """;
    String ours =
        Checked.of(text, Language.IR, Settings.DEFAULT.withHoisting(true, GepRule.CURRENT))
            .afterPass("consthoist");
    String theirs =
        Llvm.run(
                text,
                "opt-22",
                "-S",
                "-passes=consthoist",
                "-consthoist-gep",
                "-data-layout=p:32:32")
            .output();
    assertThat(List.of(ours, theirs))
        .allSatisfy(it -> assertThat(it).contains("getelementptr i8, ptr %const, i32 12"));
  }
}
