package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Navigation, typing and passes, under the capabilities that each real editor sends. */
class FeaturesIT {
  private static final String FIXUP = "fixup-statepoint-caller-saved";
  private static final String TEXT =
      ("# RUN: llc -run-pass=" + FIXUP + " %s\n" + Repository.example("statepoint.mir"))
          .replace("2, 0, 1, 0,", "2, 0, 2, 0,")
          .replace("$rbx", "$rdi")
          .replace("\n", "\r\n");
  private static final int CALLEE = TEXT.lastIndexOf("allocate");

  @ParameterizedTest
  @ValueSource(strings = {"vscode", "eclipse-lsp4e", "neovim"})
  void everyFeatureWorks(String client) throws IOException {
    try (Editor editor = Editor.start(client)) {
      navigates(editor.open("a.mir", TEXT));
      showsStructure(editor.open("b.mir", TEXT));
      renames(editor.server(), editor.open("c.mir", TEXT));
      helpsTyping(editor.open("d.mir", TEXT));
      previewsAPass(editor.server(), editor.open("e.mir", TEXT));
    }
  }

  private static void navigates(Buffer buffer) {
    assertThat(buffer.offset(buffer.ask("definition", CALLEE, Map.of()).at("0.range.start")))
        .isEqualTo(TEXT.indexOf("@allocate"));
    assertThat(
            buffer
                .ask("references", CALLEE, Map.of("context", Map.of("includeDeclaration", false)))
                .items())
        .hasSize(1);
    assertThat(buffer.ask("documentHighlight", CALLEE, Map.of()).each("kind"))
        .containsExactly("3", "2");
  }

  private static void showsStructure(Buffer buffer) {
    Json outline = buffer.ask("documentSymbol", Map.of());
    assertThat(outline.each("name")).containsExactly("@allocate", "@keep_alive", "keep_alive");
    assertThat(outline.at("2.children").each("name")).containsExactly("bb.0");
    assertThat(buffer.ask("foldingRange", Map.of()).at("0.kind").text()).isEqualTo("comment");
    assertThat(buffer.ask("semanticTokens/full", Map.of()).at("data").items())
        .hasSizeGreaterThan(200);
    int ret = TEXT.indexOf("RET");
    Json tokens =
        buffer.ask(
            "semanticTokens/range", Map.of("range", buffer.range(ret, ret + "RET 0".length())));
    assertThat(tokens.at("data")).isEqualTo(Json.parse("[16,4,3,0,0, 0,4,1,10,0]"));
  }

  private static void renames(ServerProcess server, Buffer buffer) {
    assertThat(buffer.slice(buffer.ask("prepareRename", CALLEE, Map.of()).at("range")))
        .isEqualTo("allocate");
    Map<String, Object> taken = new HashMap<>(buffer.params("position", buffer.position(CALLEE)));
    taken.put("newName", "keep_alive");
    assertThat(server.response(server.ask("textDocument/rename", taken)).at("error.message").text())
        .contains("already in use");
    buffer.apply(buffer.ask("rename", CALLEE, Map.of("newName", "collect")));
    assertThat(buffer.text()).isEqualTo(TEXT.replace("allocate", "collect"));
  }

  private static void helpsTyping(Buffer buffer) {
    int start = TEXT.indexOf("RET");
    buffer.replace(start, start, "$eax = MOV32r\r\n    ");
    int cursor = start + "$eax = MOV32r".length();
    Json items = buffer.ask("completion", cursor, Map.of()).at("items");
    assertThat(items.each("label")).contains("MOV32ri");
    assertThat(buffer.slice(items.at("0.textEdit.range"))).isEqualTo("MOV32r");
    buffer.replace(cursor, cursor, "i ");
    Json help = buffer.ask("signatureHelp", cursor + 2, Map.of());
    assertThat(help.at("signatures.0.label").text()).isEqualTo("gr32 = MOV32ri immediate");
    assertThat(help.at("activeParameter").integer()).isEqualTo(1);
  }

  private static void previewsAPass(ServerProcess server, Buffer buffer) {
    Json result = server.request("mirls/runPass", buffer.params("pass", FIXUP));
    assertThat(result.at("before").text()).isEqualTo(TEXT);
    assertThat(result.at("text").text()).contains("MOV64mr %stack.0");

    Json lens = buffer.ask("codeLens", Map.of()).at("0.command");
    assertThat(lens.at("command").text()).isEqualTo("mirls.previewPass");
    server.request("workspace/executeCommand", lens.element());
    Json edit = server.await("workspace/applyEdit", params -> true).at("params.edit");
    assertThat(edit.at("changeAnnotations.preview.needsConfirmation").text()).isEqualTo("true");
    buffer.apply(edit);
    assertThat(buffer.text()).isEqualTo(result.at("text").text());
  }
}
