package mirls.server.features.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Checks;
import mirls.passes.scope.Settings;
import mirls.server.features.Markup;
import mirls.server.features.RenameRefusal;
import mirls.server.features.navigation.Colours;
import mirls.server.features.navigation.Completions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckRenameTest {
  private static final String TEXT =
      """
      ; DEFINE: %{check} = FileCheck %s -DGIVEN=%t -D#N=1 --check-prefixes="ALL,ONE"
      ; RUN: opt -S %s | %{check}
      ; RUN: llc -mtriple=x86_64 -mattr=+avx %s -o - | FileCheck %s -DGIVEN=b -D#N=2 --check-prefix ALL
      ; ALL: [[X:a]] [[GIVEN]] [[#M:N + @LINE]] é😀
      ; ALL-NEXT: [[Y:b]] = add i32 {{.*}}
      ; ONE-NEXT: [[X]] [[Y]]
      ; OLD: kept for later
      """;

  @ParameterizedTest
  @CsvSource({"GIVEN, G", "ALL, EVERY", "ONE, TWO", "X, Z"})
  void allPlacesChange(String old, String name) {
    assertThat(renamed(old, name)).isEqualTo(TEXT.replaceAll("(?<=\\b|-D)" + old + "\\b", name));
  }

  @ParameterizedTest
  @CsvSource({"X, Y", "X, a-b", "ONE, ALL", "ONE, OLD", "ONE, A-NEXT", "ONE, DRYRUN", "@LINE, L"})
  void oneThatWouldChangeTheTestIsRefused(String old, String name) {
    assertThatThrownBy(() -> renamed(old, name)).isInstanceOf(RenameRefusal.class);
  }

  @Test
  void prefixesAndVariablesHaveColours() {
    Analysis analysis = new Analysis(ParsedFile.parse(TEXT, Language.IR), Settings.DEFAULT);
    Span line = analysis.file().source().line(5);
    assertThat(Colours.within(analysis, line, Workers.INLINE))
        .map(it -> analysis.file().source().slice(it.span()) + " " + it.kind())
        .containsExactly("ONE OPCODE", "X PARAMETER", "Y PARAMETER");
  }

  @Test
  void everyStageOfTypingHasAnAnswer() {
    for (int end = 0; end <= TEXT.length(); end++) {
      for (Language language : Language.values()) {
        Analysis analysis =
            new Analysis(ParsedFile.parse(TEXT.substring(0, end), language), Settings.DEFAULT);
        assertThat(Completions.at(analysis, end, Workers.INLINE).replaced().end()).isEqualTo(end);
        assertThat(new CheckHover(analysis, Markup.MARKDOWN, Workers.INLINE).at(end).stream())
            .allMatch(it -> !it.text().isEmpty());
      }
    }
  }

  private static String renamed(String old, String name) {
    ParsedFile file = ParsedFile.parse(TEXT, Language.IR);
    CheckNames names = new CheckNames(new Checks(file));
    CheckName found =
        names.within(new Span(0, TEXT.length())).stream()
            .filter(it -> it.name().equals(old))
            .findFirst()
            .orElseThrow();
    return Edit.apply(TEXT, new CheckRename(file, names, found).edits(name));
  }
}
