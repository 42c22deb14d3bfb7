package mirls.eclipse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MirCommentsTest {
  private static final List<String> FILE =
      """
      --- |
        @g = global i8 0
      ...
      ---
      name: f
      stack:
        - { id: 0 }
      body:   | # code
        bb.0:
          ; CHECK: NOOP

          NOOP
      liveins:
        - { reg: '$edi' }
      ...
      ---
      name: g
      body: |
        bb.0:
      """
          .lines()
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      value = {
        "1 / '  ; @g = global i8 0'",
        "2 / '# ...'",
        "4 / '# name: f'",
        "6 / '#   - { id: 0 }'",
        "7 / '# body:   | # code'",
        "8 / '  ; bb.0:'",
        "9 / '    CHECK: NOOP'",
        "10 / ''",
        "11 / '    ; NOOP'",
        "13 / '#   - { reg: ''$edi'' }'"
      })
  void aLineGetsTheCommentOfItsLanguage(int line, String expected) {
    List<String> after = new ArrayList<>(FILE);
    after.set(line, expected);
    assertThat(toggled(FILE, line, line)).isEqualTo(after);
  }

  @Test
  void linesOfABodyShareAColumn() {
    assertThat(toggled(FILE, 8, 11).subList(8, 12))
        .containsExactly("  ; bb.0:", "  ;   ; CHECK: NOOP", "", "  ;   NOOP");
  }

  @Test
  void aBodyWithoutItsKeyIsYaml() {
    assertThat(toggled(FILE, 15, 18).subList(15, 19))
        .containsExactly("# ---", "# name: g", "# body: |", "#   bb.0:");
    assertThat(toggled(FILE, 11, 18)).contains("    ; NOOP", "# liveins:", "#   bb.0:");
  }

  @Test
  void togglingAnySelectionTwiceRestoresIt() {
    for (int first = 0; first < FILE.size(); first++) {
      for (int last = first; last < FILE.size(); last++) {
        assertThat(toggled(toggled(FILE, first, last), first, last))
            .as("lines %d to %d", first, last)
            .isEqualTo(FILE);
      }
    }
  }

  private static List<String> toggled(List<String> lines, int first, int last) {
    List<String> result = new ArrayList<>(lines);
    for (MirComments.Change change : MirComments.toggle(lines, first, last)) {
      StringBuilder line = new StringBuilder(lines.get(change.line()));
      line.replace(change.column(), change.column() + change.length(), change.text());
      result.set(change.line(), line.toString());
    }
    return result;
  }
}
