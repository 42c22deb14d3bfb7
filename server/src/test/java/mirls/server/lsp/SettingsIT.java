package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.api.Test;

class SettingsIT {
  private static final String TEXT = Repository.example("statepoint.mir");

  @Test
  void settingsTakeEffectWithoutARestart() throws IOException {
    Map<String, Object> options = Map.of("severities", Map.of("statepoint.*", "warning"));
    try (Editor editor = Editor.start("vscode", options)) {
      ServerProcess server = editor.server();
      Buffer buffer = editor.open("a.mir", TEXT);
      assertThat(buffer.diagnostics().each("severity")).containsExactly("2");
      assertThat(targets(server, buffer).each("triple"))
          .containsExactly("x86_64-unknown-linux-gnu");

      Json pulled =
          Json.parse("[{severities: {'statepoint.constant-tag': 'off'}, inlayHints: false}]");
      server.reply(server.await("workspace/configuration", any -> true), pulled.element());
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(buffer.inlayHints().items()).isEmpty();
      server.await("workspace/inlayHint/refresh", any -> true);

      editor.configure("{target: {triple: 'x86_64-apple-macosx', cpu: 'skylake'}}");
      assertThat(buffer.diagnostics().each("severity")).containsExactly("2");
      assertThat(targets(server, buffer).each("triple")).containsExactly("x86_64-apple-macosx");
      assertThat(targets(server, buffer).each("cpu")).containsExactly("skylake");

      editor.configure("{severities: {'gep.*': 'loud'}}");
      assertThat(server.await("window/showMessage", any -> true).at("params.message").text())
          .isEqualTo(
              "mirls.severities.gep.*: expected error, warning, info, hint or off, found \"loud\"");
    }
  }

  @Test
  void hoistingFollowsItsSettings() throws IOException {
    try (Editor editor = Editor.start("neovim", Map.of())) {
      Buffer buffer = editor.open("a.ll", Repository.example("hoist.ll"));
      assertThat(buffer.diagnostics().each("code")).containsOnly("hoist.candidate");

      editor.configure("{hoist: {gepRule: 'first-last'}}");
      assertThat(buffer.diagnostics().each("code")).contains("hoist.struct-index");
    }
  }

  @Test
  void anErrorThatALitTestExpectsIsANote() throws IOException {
    try (Editor editor = Editor.start("neovim", Map.of())) {
      Buffer buffer =
          editor.open("a.mir", "# RUN: not llc %s | FileCheck %s\n# CHECK: bad\n" + TEXT);
      Json found = buffer.diagnostics();
      assertThat(found.each("severity")).containsExactly("3");
      assertThat(found.each("message").get(0)).startsWith("expected by this test: ");
    }
  }

  private static Json targets(ServerProcess server, Buffer buffer) {
    return server.request("mirls/targets", Map.of("textDocument", Map.of("uri", buffer.uri())));
  }
}
