package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Project files and comments that silence, in an editor. */
class GateIT {
  private static final String BROKEN = "define i32 @f() {\n  ret i32 %missing\n}\n";

  @Test
  void aProjectFileCountsAsSoonAsItChanges(@TempDir Path root) throws IOException {
    try (Editor editor = Editor.start("bare")) {
      Buffer buffer = editor.open(root.resolve("sub/a.ll"), BROKEN);
      assertThat(buffer.diagnostics().each("severity")).containsExactly("1");

      write(root, "severities: {ir.undefined: warning}\nllvmVersion: 19\ntarget: {triple: arm}\n");
      assertThat(buffer.diagnostics().each("severity")).containsExactly("2");
      assertThat(buffer.status().at("version.reason").text()).isEqualTo("which .mirls.yaml names");
      assertThat(buffer.status().at("targets").each("triple")).containsExactly("arm");

      editor.configure("{severities: {'ir.*': 'hint'}, llvmVersion: 20}");
      assertThat(buffer.diagnostics().each("severity")).containsExactly("4");
      assertThat(buffer.status().at("version.major").integer()).isEqualTo(20);

      write(root, "exclude: [sub]\nlit: maybe\n");
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(editor.nextMessage())
          .isEqualTo(root.resolve(".mirls.yaml") + ":2: expected true or false, found 'maybe'");

      Files.delete(root.resolve(".mirls.yaml"));
      assertThat(buffer.diagnostics().each("severity")).containsExactly("4");
    }
  }

  @Test
  void aCommentSilencesAsItIsTyped() throws IOException {
    try (Editor editor = Editor.start("neovim")) {
      Buffer buffer = editor.open("a.ll", BROKEN);
      int end = BROKEN.indexOf("\n}");
      String comment = " ; mirls-ignore ir.undefine";
      buffer.replace(end, end, comment);
      assertThat(buffer.diagnostics().each("code"))
          .containsExactly("ir.undefined", "ignore.malformed");

      buffer.replace(end + comment.length(), end + comment.length(), "d");
      Json left = buffer.diagnostics();
      assertThat(left.items()).isEmpty();
    }
  }

  @Test
  void withLitTheEditorAgreesWithTheGate(@TempDir Path root) throws IOException {
    write(root, "lit: true\n");
    try (Editor editor = Editor.start("vscode", Map.of())) {
      Buffer buffer = editor.open(root.resolve("a.ll"), "; RUN: opt %s\n; XFAIL: *\n" + BROKEN);
      assertThat(buffer.diagnostics().each("severity")).containsExactly("3");
    }
  }

  /** At one stroke, so that the server never sees half of it. */
  private static void write(Path root, String text) throws IOException {
    Files.move(
        Files.writeString(root.resolve("next"), text),
        root.resolve(".mirls.yaml"),
        StandardCopyOption.ATOMIC_MOVE);
  }
}
