package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the user's LLVM runs in an editor, and when it does not. The tools here are scripts. */
class OwnLlvmIT {
  private static final String TEXT = "; RUN: opt -passes=dce %s\n@v = global i8 1\n";

  @TempDir Path tools;

  @BeforeEach
  void writeTools() throws IOException {
    Tools.mock(tools, "llvm-as", "echo 'llvm-as: <stdin>:2:13: error: too narrow' >&2; exit 1");
    Tools.mock(tools, "opt", "case $* in *dce*) echo '@v = global i8 2';; *) grep '^@';; esac");
  }

  @ParameterizedTest
  @ValueSource(strings = {"vscode", "eclipse-lsp4e", "neovim"})
  void savingVerifiesAndALensPreviews(String client) throws IOException {
    try (Editor editor = Editor.start(client, Map.of("llvmBinDir", tools.toString()))) {
      Buffer buffer = editor.open("a.ll", TEXT);
      assertThat(buffer.diagnostics().items()).isEmpty();
      Json lens = buffer.ask("codeLens", Map.of()).at("0.command");
      assertThat(lens.at("title").text()).isEqualTo("Preview dce");
      assertThat(Tools.calls(tools)).as("nothing runs on opening").isEmpty();

      buffer.save();
      Json found = buffer.diagnostics();
      assertThat(found.each("code")).containsExactly("llvm.parse");
      assertThat(buffer.slice(found.at("0.range"))).isEqualTo("i8");

      editor.server().request("workspace/executeCommand", lens.element());
      buffer.apply(editor.server().await("workspace/applyEdit", params -> true).at("params.edit"));
      assertThat(buffer.text()).isEqualTo(TEXT.replace("i8 1", "i8 2"));
      assertThat(buffer.diagnostics().items()).isEmpty();
    }
  }

  @Test
  void nothingRunsInAnUntrustedWorkspace() throws IOException {
    try (Editor editor =
        Editor.start("vscode", Map.of("llvmBinDir", tools.toString(), "workspaceTrusted", false))) {
      Map<String, Object> own = Map.of("llvmBinDir", tools.toString(), "workspaceTrusted", true);
      editor
          .server()
          .tell("workspace/didChangeConfiguration", Map.of("settings", Map.of("mirls", own)));
      Buffer buffer = editor.open("a.ll", TEXT);
      buffer.save();
      assertThat(buffer.ask("codeLens", Map.of()).items()).isEmpty();
      assertThat(editor.server().errorCode("mirls/runPass", buffer.params("pass", "dce")))
          .isEqualTo(-32803);
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(
              editor
                  .server()
                  .request(
                      "workspace/executeCommand",
                      Map.of("command", "mirls.verify", "arguments", List.of(buffer.uri())))
                  .text())
          .isEqualTo("false");
      assertThat(Tools.calls(tools)).isEmpty();
      assertThat(Tools.versionCalls(tools)).isZero();
    }
  }

  @Test
  void anOpenedFileIsUnverifiedUntilItsLensIsClicked() throws IOException {
    Tools.mock(tools, "llc", "true");
    String text =
        "# RUN: llc -mtriple=x86_64 %s\n---\nname: f\nbody: |\n  bb.0:\n    $eax = MOV32rii 1\n    $ebx = MOV32ri\n";
    try (Editor editor = Editor.start("eclipse-lsp4e", Map.of("llvmBinDir", tools.toString()))) {
      Buffer buffer = editor.open("a.mir", text);
      Json found = buffer.diagnostics();
      assertThat(found.each("code")).containsExactly("mir.unknown-opcode", "mir.operand-count");
      assertThat(buffer.actions(found.at("0"), "quickfix").items()).isNotEmpty();
      assertThat(buffer.status().at("llvm.verification").text()).isEqualTo("unverified");
      Json lens = buffer.ask("codeLens", Map.of()).at("0.command");
      assertThat(lens.at("title").text()).startsWith("Unverified");
      assertThat(Tools.calls(tools)).isEmpty();

      editor.server().request("workspace/executeCommand", lens.element());
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(buffer.status().at("llvm.verification").text()).isEqualTo("accepted");
      assertThat(buffer.ask("codeLens", Map.of()).each("command.title"))
          .containsExactly("Run test");
      assertThat(buffer.actions(found.at("0"), "quickfix").items())
          .as("fixes of what LLVM accepts")
          .isEmpty();

      buffer.replace(0, 0, "# above\n");
      buffer.replace(buffer.text().length(), buffer.text().length(), "    $ecx = MOV32ri\n");
      assertThat(buffer.diagnostics().each("range.start.line")).containsExactly("8");
      assertThat(buffer.status().at("llvm.verification").text()).isEqualTo("edited");
    }
  }

  @Test
  void aCrashIsToldOnce() throws IOException {
    Tools.mock(tools, "llvm-as", "exit 139");
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", tools.toString()))) {
      Buffer buffer = editor.open("a.ll", TEXT);
      assertThat(buffer.diagnostics().items()).isEmpty();
      for (int saves = 0; saves < 2; saves++) {
        buffer.save();
        assertThat(buffer.diagnostics().items()).isEmpty();
      }
      assertThat(Tools.calls(tools)).hasSize(2);
      assertThat(editor.server().history("window/showMessage"))
          .singleElement()
          .asString()
          .contains("llvm-as crashed with status 139");
    }
  }

  @Test
  @Timeout(120)
  void slowSavesHoldUpNoHoverAndThoseThatWaitNeverStart() throws Exception {
    int runningAtOnce = 4;
    Tools.mock(tools, "llvm-as", "exec sleep 60");
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", tools.toString()))) {
      for (int file = 0; file < 8; file++) {
        editor.open(file + ".ll", TEXT).save();
      }
      while (Tools.calls(tools).size() < runningAtOnce) {
        Thread.sleep(20);
      }
      Buffer other = editor.open("other.mir", Repository.example("statepoint.mir"));
      assertThat(other.hover(other.text().lastIndexOf("STATEPOINT")).exists()).isTrue();
      assertThat(editor.server().history("window/showMessage"))
          .as("tools that had to be stopped before the hover was answered")
          .isEmpty();

      editor.server().tell("exit", Map.of());
      assertThat(editor.server().exitStatus()).as("without a shutdown").isEqualTo(1);
      assertThat(Tools.calls(tools)).hasSize(runningAtOnce);
    }
  }

  @Test
  void aRelativeFolderIsRefused() throws IOException {
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", "target"))) {
      assertThat(
              editor
                  .server()
                  .await("window/showMessage", params -> true)
                  .at("params.message")
                  .text())
          .contains("absolute path");
    }
  }
}
