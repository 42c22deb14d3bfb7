package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.api.Test;

/** Every request gets its answer, and the process ends when its client does. */
class LifecycleIT {
  private static final String TEXT = Repository.example("statepoint.mir");

  @Test
  void oddRequestsAreAnswered() throws IOException {
    try (Editor editor = Editor.start("bare")) {
      ServerProcess server = editor.server();
      Buffer buffer = editor.open("a.mir", TEXT);
      server.sendRaw("{\"jsonrpc\": \"2.0\", \"method\": ");
      server.tell("no/suchNotification", Map.of());
      assertThat(server.errorCode("no/suchRequest", Map.of())).isEqualTo(-32601);
      assertThat(server.errorCode("textDocument/hover", Map.of())).isEqualTo(-32602);
      assertThat(server.errorCode("mirls/runPass", Map.of())).isEqualTo(-32602);
      assertThat(server.errorCode("workspace/executeCommand", Map.of("command", "x")))
          .isEqualTo(-32602);
      assertThat(server.errorCode("mirls/runPass", buffer.params("pass", "x"))).isEqualTo(-32803);
      for (int far : new int[] {-5, Integer.MAX_VALUE}) {
        Map<String, Object> params =
            buffer.params("position", Map.of("line", far, "character", far));
        assertThat(server.request("textDocument/hover", params).exists()).isFalse();
      }

      assertThat(buffer.diagnostics().items()).isNotEmpty();
      buffer.close();
      server.await(
          "textDocument/publishDiagnostics", params -> params.at("diagnostics").items().isEmpty());
      buffer.replace(0, 0, "#");
      assertThat(buffer.hover(TEXT.indexOf("STATEPOINT") + 2).exists()).isFalse();
      assertThat(buffer.inlayHints().items()).isEmpty();
      assertThat(server.history("window/showMessage")).isEmpty();
    }
  }

  @Test
  void requestsAreRefusedOutsideTheSession() throws IOException {
    try (ServerProcess server = ServerProcess.start("--stdio", "--cpu=skylake")) {
      Map<String, Object> params = Map.of("textDocument", Map.of("uri", "file:///project/a.mir"));
      assertThat(server.errorCode("mirls/targets", params)).isEqualTo(-32002);
      server.request("initialize", Map.of("capabilities", Map.of()));
      new Editor(server).open("a.mir", TEXT);
      assertThat(server.request("mirls/targets", params).each("cpu")).containsExactly("skylake");
      server.request("shutdown", Map.of());
      assertThat(server.errorCode("mirls/targets", params)).isEqualTo(-32600);
    }
  }

  @Test
  void endsWithItsInput() throws Exception {
    try (Editor editor = Editor.start("bare")) {
      editor.open("a.mir", TEXT);
      editor.server().closeInput();
      assertThat(editor.server().exitStatus()).isEqualTo(1);
    }
  }

  @Test
  void endsWithTheClientsProcess() throws Exception {
    try (ServerProcess server = ServerProcess.start("lsp")) {
      Process client = ServerProcess.java("lsp").start();
      server.request("initialize", Map.of("processId", client.pid(), "capabilities", Map.of()));
      client.destroyForcibly().waitFor();
      assertThat(server.exitStatus()).isEqualTo(1);
    }
  }
}
