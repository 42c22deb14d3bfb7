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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every feature, under the capabilities that each real editor sends. */
class ClientsIT {
  /** Saved on Windows, with a character of two UTF-16 units before the mistake. */
  private static final String RESTORE =
      "Restore the tag 2 before the flags (stack map: 0 deopt values, 1 gc pair)";

  private static final String TEXT =
      Repository.example("statepoint.mir").replace("@allocate", "@\"*😀*\"").replace("\n", "\r\n");

  private static final String FIXED = TEXT.replace("2, 0, 1, 0,", "2, 0, 2, 0,");

  @ParameterizedTest
  @ValueSource(strings = {"vscode", "eclipse-lsp4e", "neovim"})
  void everyFeatureWorks(String client) throws Exception {
    try (Editor editor = Editor.start(client)) {
      Buffer buffer = editor.open("a.mir", TEXT);
      Json diagnostic = buffer.diagnostics().at("0");
      assertThat(buffer.offset(diagnostic.at("range.start"))).isEqualTo(TEXT.indexOf("1, 0, 2"));
      assertThat(buffer.slice(diagnostic.at("range"))).isEqualTo("1");

      Json callee = buffer.hover(TEXT.lastIndexOf('@'));
      assertThat(callee.at("contents.kind").text()).isEqualTo("markdown");
      assertThat(callee.at("contents.value").text()).contains("call target", "\\*😀\\*");
      assertThat(buffer.hover(TEXT.indexOf("STATEPOINT")).at("contents.value").text())
          .contains("```text\n0 ", "calling convention");

      Json hint = buffer.inlayHints().at("0");
      assertThat(hint.at("label").text()).isEqualTo("id:");
      assertThat(buffer.offset(hint.at("position"))).isEqualTo(TEXT.indexOf("7, 0"));

      previewsThenFixes(editor, buffer, diagnostic);

      assertThat(editor.server().request("shutdown", Map.of()).exists()).isFalse();
      editor.server().tell("exit", Map.of());
      assertThat(editor.server().exitStatus()).isZero();
    }
  }

  private static void previewsThenFixes(Editor editor, Buffer buffer, Json diagnostic) {
    Json actions = buffer.actions(diagnostic, "quickfix");
    assertThat(actions.each("title")).containsExactly(RESTORE, "Preview: " + RESTORE);
    assertThat(actions.at("0.edit").exists()).as("edits are made lazily").isFalse();
    assertThat(buffer.editOf(actions.at("0")).at("changeAnnotations").exists()).isFalse();

    Json previewed = buffer.editOf(actions.at("1"));
    String id = previewed.at("documentChanges.0.edits.0.annotationId").text();
    assertThat(previewed.at("changeAnnotations").at(id).at("needsConfirmation").text())
        .isEqualTo("true");
    assertThat(previewed.at("changeAnnotations").at(id).at("description").text())
        .isEqualTo("line 15: " + RESTORE);

    buffer.apply(previewed);
    assertThat(buffer.text()).isEqualTo(FIXED);
    assertThat(buffer.diagnostics().each("code")).doesNotContain("statepoint.constant-tag");
    assertThat(editor.server().errorCode("codeAction/resolve", actions.at("0").element()))
        .as("an action of an older version")
        .isEqualTo(-32801);
  }

  @Test
  void aModestClientGetsPlainTextAndReadyEdits() throws IOException {
    try (ServerProcess server = ServerProcess.start("--stdio")) {
      Json capabilities =
          Json.parse("{textDocument: {codeAction: {codeActionLiteralSupport: {}}}}");
      server.request("initialize", Map.of("capabilities", capabilities.element()));
      Buffer buffer = new Editor(server).open("a.mir", TEXT);

      Json callee = buffer.hover(TEXT.lastIndexOf('@')).at("contents");
      assertThat(callee.at("kind").text()).isEqualTo("plaintext");
      assertThat(callee.at("value").text()).contains("*😀*");

      Json actions = buffer.actions(buffer.diagnostics().at("0"), "quickfix");
      assertThat(actions.items()).hasSize(1);
      assertThat(actions.at("0.edit.changes").exists()).isTrue();
      buffer.apply(actions.at("0.edit"));
      assertThat(buffer.text()).isEqualTo(FIXED);
    }
  }
}
