package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TidyIT {
  private static final String RUN =
      "# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s | FileCheck %s\n";
  private static final String UNTIDY =
      "name: f\nlegalized: false\nbody: |\n  bb.4:\n    %9:gr32 = MOV32ri 1 ; é\n";

  @ParameterizedTest
  @ValueSource(strings = {"Tidy this file", "Preview: Tidy this file"})
  void aFileIsTidiedAtOnceOrAfterAPreview(String title) throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", RUN + UNTIDY);
      Json actions = actions(buffer, Map.of("only", List.of("source.tidy")));
      assertThat(actions.each("title"))
          .contains("Drop default YAML", "Renumber the blocks of this file")
          .doesNotContain("Drop the IR that nothing needs");

      buffer.apply(buffer.editOf(actions.items().get(actions.each("title").indexOf(title))));
      assertThat(buffer.text())
          .isEqualTo(RUN + "name: f\nbody: |\n  bb.0:\n    %0:gr32 = MOV32ri 1 ; é\n");
    }
  }

  @Test
  void nothingIsOfferedUnaskedOrWhereItWouldHarm() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", RUN + UNTIDY);
      assertThat(actions(buffer, Map.of("triggerKind", 1)).each("kind")).contains("source.tidy");
      assertThat(actions(buffer, Map.of("triggerKind", 2)).each("kind"))
          .contains("refactor.rewrite")
          .doesNotContain("source.tidy");

      Buffer counted = editor.open("b.mir", RUN + "# CHECK: [[@LINE+1]]\n" + UNTIDY);
      assertThat(actions(counted, Map.of("triggerKind", 1)).each("kind"))
          .doesNotContain("source.tidy", "refactor.rewrite");
    }
  }

  private static Json actions(Buffer buffer, Map<String, Object> context) {
    int header = buffer.text().indexOf("bb.4");
    Map<String, Object> full = new HashMap<>(context);
    full.put("diagnostics", List.of());
    return buffer.ask("codeAction", Map.of("range", buffer.range(header, header), "context", full));
  }
}
