package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main path on each example: a diagnostic, its hover, its fix, and no more diagnostic. */
class ExamplesIT {
  private static Editor editor;

  @BeforeAll
  static void start() throws IOException {
    editor = Editor.start("vscode");
  }

  @AfterAll
  static void stop() {
    editor.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          statepoint.mir | statepoint.constant-tag | operand 7: malformed, expected the tag 2
          gep.ll | gep.struct-index | operand 2
          fold.mir       | fold.operand            | 1065353216 folds into src0
          """)
  void theFixEndsTheDiagnostic(String name, String code, String hover) {
    Buffer buffer = editor.open(name, Repository.example(name));
    List<Json> before = withCode(buffer.diagnostics(), code);
    assertThat(before).isNotEmpty();
    Json diagnostic = before.get(0);

    int offset = buffer.offset(diagnostic.at("range.start"));
    assertThat(buffer.hover(offset).at("contents.value").text()).contains(hover);

    buffer.apply(buffer.editOf(buffer.actions(diagnostic, "quickfix").at("0")));
    Json after = buffer.diagnostics();
    assertThat(withCode(after, code)).hasSizeLessThan(before.size());
    assertThat(after.each("severity")).as("no error is left").doesNotContain("1");
  }

  private static List<Json> withCode(Json diagnostics, String code) {
    return diagnostics.items().stream().filter(one -> one.at("code").text().equals(code)).toList();
  }
}
