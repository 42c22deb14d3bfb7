package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A dump, under the capabilities that each real editor sends. */
class DumpIT {
  private static final String COPY =
      """
      # *** IR Dump After Some Pass (a) ***:
      # Machine code for function f: IsSSA
      Frame Objects:
        fi#0: size=4, align=4, at location [SP+8]
      save/restore points:

      0B\tbb.0:
      16B\t  %0:gr32 = MOV32rm %stack.0.x, 1, $noreg, 4, $noreg, debug-location !7; a.c:1:2
      32B\t  RET 0, %0:gr32

      # End machine code for function f.

      """;
  private static final String REPORT =
      """
      *** Bad machine code: Something is wrong ***
      - function:    f
      - basic block: %bb.0  (0x1000)
      - instruction: 32B\tRET 4, %0:gr32
      - operand 0:   4
      """;
  private static final String LOG =
      (COPY
              + COPY.replace("(a)", "(b)")
              + COPY.replace("(a)", "(c)").replace("RET 0", "RET 4")
              + REPORT)
          .replaceAll("(?m)^", "12:00:01 ")
          .replace("\n", "\r\n");

  @ParameterizedTest
  @ValueSource(strings = {"vscode", "eclipse-lsp4e", "neovim"})
  void everyFeatureWorks(String client) throws IOException {
    try (Editor editor = Editor.start(client)) {
      Buffer buffer = editor.open("build.log", LOG);
      readsTheCode(buffer);
      showsTheHistory(editor.server(), buffer);
      extracts(editor.server(), buffer);
    }
  }

  private static void readsTheCode(Buffer buffer) {
    Json reported = buffer.diagnostics();
    assertThat(reported.each("code")).containsExactly("llvm.verify");
    assertThat(buffer.offset(reported.at("0.range.start"))).isEqualTo(LOG.indexOf("4, %0"));
    assertThat(definition(buffer, LOG.indexOf("- instruction"))).isEqualTo(LOG.indexOf("RET 4"));
    assertThat(definition(buffer, LOG.lastIndexOf("%stack.0"))).isEqualTo(LOG.lastIndexOf("fi#0"));
    assertThat(buffer.ask("documentHighlight", LOG.indexOf("%0"), Map.of()).items()).hasSize(2);
    assertThat(buffer.hover(LOG.indexOf("%stack.0")).at("contents.value").text())
        .contains("size 4", "SP+8");
    assertThat(buffer.inlayHints().items()).hasSize(3);
    assertThat(buffer.ask("semanticTokens/full", Map.of()).at("data").items())
        .hasSizeGreaterThan(100);
    assertThat(buffer.status().at("dump").text()).isEqualTo("true");
  }

  private static int definition(Buffer buffer, int offset) {
    return buffer.offset(buffer.ask("definition", offset, Map.of()).at("0.range.start"));
  }

  private static void showsTheHistory(ServerProcess server, Buffer buffer) {
    assertThat(buffer.ask("documentSymbol", Map.of()).at("0.children").each("name"))
        .containsExactly("a", "b", "c", "Bad machine code");
    assertThat(buffer.ask("foldingRange", Map.of()).items())
        .anyMatch(it -> it.at("kind").exists() && it.at("startLine").integer() == 12);
    assertThat(buffer.hover(LOG.indexOf("RET")).at("contents.value").text())
        .contains("RET, 2 operands", "Changed by [c](" + buffer.uri() + "#L33)");
    assertThat(buffer.hover(LOG.indexOf("(c)")).at("contents.value").text())
        .contains("-  RET 0, %0:gr32\n+  RET 4, %0:gr32");

    Json lenses = buffer.ask("codeLens", Map.of());
    assertThat(lenses.each("command.title"))
        .containsExactly("first copy", "unchanged", "+1 -1: show the diff");
    assertThat(shownBy(server, lenses.at("2.command"))).content().contains("+  RET 4");
    assertThat(
            server
                .request(
                    "mirls/change", buffer.params("position", buffer.position(LOG.indexOf("(c)"))))
                .at("before")
                .text())
        .contains("\n  RET 0, %0:gr32\n")
        .doesNotContain("32B", "12:00");

    server.request(
        "workspace/executeCommand",
        Map.of("command", "mirls.nextChange", "arguments", List.of(buffer.uri(), 0)));
    assertThat(
            server
                .await("window/showDocument", any -> true)
                .at("params.selection.start.line")
                .integer())
        .isEqualTo(24);
    server.request(
        "workspace/executeCommand",
        Map.of("command", "mirls.previousChange", "arguments", List.of(buffer.uri(), 24)));
    assertThat(server.await("window/showMessage", any -> true).at("params.message").text())
        .isEqualTo("No earlier pass changes f.");
  }

  private static void extracts(ServerProcess server, Buffer buffer) {
    int at = LOG.indexOf("RET");
    Json actions =
        buffer.ask(
            "codeAction",
            Map.of(
                "range",
                buffer.range(at, at),
                "context",
                Map.of("diagnostics", List.of(), "only", List.of("source.extract"))));

    assertThat(shownBy(server, actions.at("0.command")))
        .hasExtension("mir")
        .content()
        .contains("{ id: 0, size: 4, alignment: 4 }", "    RET 0, %0\n");
    assertThat(
            server.errorCode(
                "textDocument/prepareRename",
                buffer.params("position", buffer.position(LOG.indexOf("%0")))))
        .isEqualTo(-32803);
  }

  private static Path shownBy(ServerProcess server, Json command) {
    server.request("workspace/executeCommand", command.element());
    return Path.of(
        URI.create(server.await("window/showDocument", any -> true).at("params.uri").text()));
  }
}
