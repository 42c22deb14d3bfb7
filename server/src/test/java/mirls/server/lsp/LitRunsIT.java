package mirls.server.lsp;

import static mirls.server.testing.LitTests.FAILING;
import static mirls.server.testing.LitTests.PASSING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Folders;
import mirls.server.testing.Json;
import mirls.server.testing.LitTests;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Running tests from an editor. The timeout only keeps a fault from hanging the build. */
@Timeout(600)
class LitRunsIT {
  private static final int REQUEST_FAILED = -32803;

  @TempDir Path folder;

  @Test
  void theLensMarksTheCheckLineOfTheUnsavedText() throws IOException {
    try (Editor editor = start("neovim")) {
      Buffer buffer = editor.open(Folders.write(folder.resolve("a b.ll"), PASSING), FAILING);
      assertThat(buffer.diagnostics().items()).isEmpty();
      click(editor, buffer, "Run test");
      assertThat(editor.nextMessage()).startsWith("FAIL: a b.ll; CHECK-NEXT");
      Json mark = buffer.diagnostics().at("0");
      assertThat(buffer.slice(mark.at("range"))).isEqualTo("CHECK-NEXT:   ret i32 4");
      assertThat(mark.at("message").text()).contains("the output has: ret i32 3");

      buffer.replace(0, 0, "\n");
      assertThat(buffer.diagnostics().at("0.range.start.line").integer()).isEqualTo(3);
      int four = buffer.text().indexOf("i32 4") + "i32 ".length();
      buffer.replace(four, four + 1, "3");
      assertThat(buffer.diagnostics().items()).isEmpty();
      click(editor, buffer, "Run test");
      assertThat(editor.nextMessage()).isEqualTo("PASS: a b.ll");
    }
  }

  @Test
  void theRequestTakesAClosedFileAndAnUntitledBuffer() throws IOException {
    try (Editor editor = start("vscode")) {
      String closed = Folders.write(folder.resolve("a.ll"), FAILING).toUri().toString();
      Json result = editor.server().request("mirls/runTest", about(closed));
      assertThat(result.at("status").text()).isEqualTo("fail");
      assertThat(result.at("failures.0.range.start.line").integer()).isEqualTo(2);
      assertThat(result.at("failures.0.actual").text()).isEqualTo("ret i32 3");

      Map<String, Object> untitled =
          Map.of("uri", "untitled:1", "languageId", "llvm", "version", 1, "text", PASSING);
      editor.server().tell("textDocument/didOpen", Map.of("textDocument", untitled));
      assertThat(editor.server().request("mirls/runTest", about("untitled:1")).at("status").text())
          .isEqualTo("pass");
      assertThat(editor.server().errorCode("mirls/runTest", about(closed + ".none")))
          .isEqualTo(REQUEST_FAILED);
    }
  }

  @Test
  void unsavedChangesRunOutsideTheBuildsSuite() throws IOException {
    Path bin = Folders.checkout(folder, 22).resolve("build/bin");
    Tools.mock(bin, "llvm-lit", "exec '" + LitTests.llvm().resolve("lit") + "' \"$@\"");
    Files.createSymbolicLink(bin.resolve("llc"), LitTests.llvm().resolve("llc"));
    Folders.write(folder.resolve("llvm/test/lit.cfg.py"), "");
    Path file = Folders.write(folder.resolve("llvm/test/a.ll"), "; RUN: false\n");
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", bin.toString()))) {
      Buffer buffer = editor.open(file, "; RUN: true\n");
      Json result = editor.server().request("mirls/runTest", about(buffer.uri()));
      assertThat(result.at("status").text()).isEqualTo("pass");
      assertThat(result.at("notes.0").text()).endsWith("it has unsaved changes");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyARequestInATrustedWorkspaceRuns(boolean trusted) throws IOException {
    Path trace = folder.resolve("ran");
    String text = "; RUN: touch '" + trace + "'\n" + FAILING;
    Path file = Folders.write(LitTests.checkoutWithScript(folder).resolve("a.ll"), text);
    Map<String, Object> options =
        Map.of("llvmBinDir", LitTests.llvm().toString(), "workspaceTrusted", trusted);
    try (Editor editor = Editor.start("vscode", options)) {
      Buffer buffer = editor.open(file, text);
      buffer.save();
      buffer.statusWith("llvm.verification", trusted ? "accepted" : "off");
      assertThat(titles(buffer).contains("Run test")).isEqualTo(trusted);
      assertThat(trace).doesNotExist();
      for (String method : List.of("mirls/runTest", "mirls/updateChecks")) {
        Json answer = editor.server().response(editor.server().ask(method, about(buffer.uri())));
        assertThat(answer.at("error").exists()).isEqualTo(!trusted);
      }
      assertThat(execute(editor, "mirls.runTest", buffer).text()).isEqualTo("" + trusted);
      assertThat(Files.exists(trace)).isEqualTo(trusted);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cancel", "stop", "close", "exit"})
  void endingATestEndsAllThatItStarted(String way) throws IOException, InterruptedException {
    Path ids = Folders.write(folder.resolve("ids"), "");
    try (Editor editor = start("vscode")) {
      Buffer buffer = editor.open("a.ll", LitTests.withSleepers(ids, "sleep 600"));
      int request = 0;
      if (way.equals("cancel")) {
        request = editor.server().ask("mirls/runTest", about(buffer.uri()));
      } else {
        click(editor, buffer, "Run test");
      }
      List<ProcessHandle> sleepers = LitTests.sleepers(ids);
      assertThat(sleepers).hasSize(3);
      switch (way) {
        case "cancel" -> editor.server().tell("$/cancelRequest", Map.of("id", request));
        case "stop" -> click(editor, buffer, "Stop test");
        case "close" -> buffer.close();
        default -> editor.server().closeInput();
      }
      sleepers.forEach(sleeper -> sleeper.onExit().join());
      assertThat(LitTests.sleepers(ids)).isEmpty();
    }
  }

  @Test
  void theLimitIsASetting() throws IOException {
    try (Editor editor = start("vscode")) {
      editor.configure("{testTimeout: 'long'}");
      assertThat(editor.nextMessage()).startsWith("mirls.testTimeout is ignored");
      editor.configure("{testTimeout: 1}");
      Buffer buffer = editor.open("a.ll", "; RUN: sleep 600\n");
      assertThat(editor.server().request("mirls/runTest", about(buffer.uri())).at("status").text())
          .isEqualTo("timeout");
    }
  }

  @Test
  void updatedChecksArePreviewed() throws IOException {
    Path file = Folders.write(LitTests.checkoutWithScript(folder).resolve("a.ll"), "");
    try (Editor editor = start("vscode")) {
      assertThat(titles(editor.open("outside.ll", FAILING))).doesNotContain("Update checks");
      Buffer buffer = editor.open(file, FAILING);
      click(editor, buffer, "Update checks");
      Json edit = editor.server().await("workspace/applyEdit", any -> true).at("params.edit");
      assertThat(edit.at("changeAnnotations.preview.needsConfirmation").text()).isEqualTo("true");
      buffer.apply(edit);
      assertThat(buffer.text()).isEqualTo(PASSING);
      assertThat(file).isEmptyFile();
    }
  }

  private static Editor start(String client) throws IOException {
    return Editor.start(client, Map.of("llvmBinDir", LitTests.llvm().toString()));
  }

  private static List<String> titles(Buffer buffer) {
    return buffer.ask("codeLens", Map.of()).each("command.title");
  }

  private static void click(Editor editor, Buffer buffer, String title) {
    Json lenses = buffer.ask("codeLens", Map.of());
    int index = lenses.each("command.title").indexOf(title);
    assertThat(index).as("%s among %s", title, lenses).isNotNegative();
    editor.server().request("workspace/executeCommand", lenses.at(index + ".command").element());
  }

  private static Json execute(Editor editor, String command, Buffer buffer) {
    return editor
        .server()
        .request(
            "workspace/executeCommand",
            Map.of("command", command, "arguments", List.of(buffer.uri())));
  }

  private static Map<String, Object> about(String uri) {
    return Map.of("textDocument", Map.of("uri", uri));
  }
}
