package mirls.passes.hoist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Thumb crash: 255 is cheap, while the field numbers 256 and 257 are dear and 1 apart. */
class WideStructTest {
  @ParameterizedTest
  @CsvSource({
    "CURRENT, false, ''",
    "FIRST_LAST, false, ''",
    "NONE, false, 256 257",
    "CURRENT, true, ''",
    "FIRST_LAST, true, 256 257",
    "NONE, true, 256 257"
  })
  void aRuleThatWouldHoistAFieldNumberIsReportedAndNotFollowed(
      GepRule rule, boolean fieldIsLast, String reported) {
    String text = function(fieldIsLast, "", "255", "256", "257");
    Checked checked = Checked.of(text, Language.IR, Settings.DEFAULT.withHoisting(false, rule));

    assertThat(checked.diagnostics()).allMatch(it -> it.code() == Code.HOIST_STRUCT_INDEX);
    assertThat(
            checked.diagnostics().stream()
                .map(it -> checked.source().slice(it.span()))
                .collect(Collectors.joining(" ")))
        .isEqualTo(reported);
    assertThat(checked.afterPass("consthoist")).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBrokenFormIsRepairedToWhatLlcCompiles(boolean fieldIsLast) {
    String hoisted = "  %const = bitcast i32 256 to i32\n  %const_mat = add i32 %const, 1\n";
    Checked checked =
        Checked.of(function(fieldIsLast, hoisted, "255", "%const", "%const_mat"), Language.IR);
    assertThat(checked.faults())
        .map(it -> it.code().toString())
        .containsExactly("gep.struct-index", "gep.struct-index");

    for (int fixes = 0; fixes < 2; fixes++) {
      checked =
          Checked.of(checked.after(checked.fixesOf(checked.faults().get(0)).get(0)), Language.IR);
    }

    assertThat(checked.source().content())
        .isEqualTo(function(fieldIsLast, "", "255", "256", "257"));
    assertThat(Llvm.run(checked.source().content(), "llc-22", "-O2", "-o", "-").accepted())
        .isTrue();
  }

  private static String function(boolean fieldIsLast, String prelude, String... fields) {
    return "target triple = \"thumbv6m-none-eabi\"\n%wide = type { "
        + String.join(", ", Collections.nCopies(260, "[256 x i8]"))
        + " }\ndefine void @f(ptr %s) {\n"
        + prelude
        + Stream.of(fields)
            .map(
                field ->
                    "  getelementptr %wide, ptr %s, i32 0, i32 "
                        + field
                        + (fieldIsLast ? "\n" : ", i32 2\n"))
            .collect(Collectors.joining())
        + "  ret void\n}\n";
  }
}
