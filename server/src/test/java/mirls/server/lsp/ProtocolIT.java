package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What LSP 3.17 asks of a server: its error codes, and regard for what the client declared. */
class ProtocolIT {
  private static final String MIR = Repository.example("statepoint.mir");
  private static final int OWN_ID = 9000;

  private static Editor editor;
  private static ServerProcess server;
  private static Buffer open;

  @BeforeAll
  static void start() throws IOException {
    editor = Editor.start("neovim");
    server = editor.server();
    open = editor.open("open.mir", MIR);
  }

  @AfterEach
  void theServerLivesOn() {
    assertThat(open.hover(MIR.indexOf("STATEPOINT")).exists()).isTrue();
    assertThat(server.history("window/showMessage")).isEmpty();
  }

  @AfterAll
  static void stop() {
    editor.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"$/noSuch", "$/cancelRequest", "no/such", "textDocument/didClose"})
  void anUnknownRequest(String method) {
    server.tell("$/noSuch", Map.of());
    assertThat(server.errorCode(method, Map.of())).isEqualTo(-32601);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "nonsense",
        "{\"jsonrpc\": \"2.0\", \"method\": ",
        "{\"jsonrpc\": \"2.0\", \"id\": 9000, \"method\": \"shutdown\"",
        "{\"jsonrpc\": \"2.0\", \"id\": 9000, \"method\": \"shutdown\"} {}",
        "{jsonrpc: '2.0', id: 9000, method: shutdown}"
      })
  void malformedJson(String text) {
    server.sendRaw(text);
    assertRefusedWithoutAnId(-32700);
  }

  @Test
  void theRestOfAMalformedMessageIsSkipped() {
    server.sendRaw("{]" + "Content-Length: 99\r\n\r\n".repeat(10_000));
    assertRefusedWithoutAnId(-32700);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "7", "{}", "{\"id\": {}, \"method\": \"shutdown\"}"})
  void jsonThatIsNoRequest(String text) {
    server.sendRaw(text);
    assertRefusedWithoutAnId(-32600);
  }

  private static void assertRefusedWithoutAnId(int code) {
    Json response = server.responseWithoutId();
    assertThat(response.toString()).contains("\"id\":null");
    assertThat(response.at("error.code").integer()).isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "textDocument/hover",
        "textDocument/rename",
        "textDocument/codeAction",
        "textDocument/semanticTokens/full",
        "codeAction/resolve",
        "workspace/executeCommand",
        "mirls/status",
        "mirls/runPass",
        "mirls/runTest",
        "mirls/graph",
        "mirls/change",
        "mirls/targetChoices"
      })
  void wrongParameters(String method) {
    for (String params :
        List.of("null", "{}", "7", "[1, 2]", "{textDocument: 7}", "{textDocument: {}}")) {
      assertThat(server.errorCode(method, Json.parse(params).element()))
          .as(params)
          .isEqualTo(-32602);
    }
  }

  @Test
  void wrongParametersFurtherIn() {
    Object position = Map.of("line", "first", "character", 0);
    assertThat(server.errorCode("textDocument/hover", open.params("position", position)))
        .isEqualTo(-32602);
    Object ticket = Map.of("title", "x", "data", Map.of("uri", open.uri(), "version", "x"));
    assertThat(server.errorCode("codeAction/resolve", ticket)).isEqualTo(-32602);
    server.sendRaw("{\"params\": 7, \"method\": \"mirls/status\", \"id\": " + OWN_ID + "}");
    assertThat(server.response(OWN_ID).at("error.code").integer()).isEqualTo(-32602);
  }

  @Test
  void completionKindsAreThoseThatTheClientDeclared() throws IOException {
    assertThat(kindsOfAnOpcodeAndARegister(editor)).containsExactlyInAnyOrder("24", "20");
    try (Editor old = Editor.start("eclipse-lsp4e")) {
      assertThat(kindsOfAnOpcodeAndARegister(old)).containsExactlyInAnyOrder("3", "13");
    }
    try (ServerProcess narrow = ServerProcess.start("lsp")) {
      String only = "{textDocument: {completion: {completionItemKind: {valueSet: [1, 20]}}}}";
      narrow.request("initialize", Map.of("capabilities", Json.parse(only).element()));
      assertThat(kindsOfAnOpcodeAndARegister(new Editor(narrow)))
          .containsExactlyInAnyOrder("none", "20");
    }
  }

  private static Set<String> kindsOfAnOpcodeAndARegister(Editor client) {
    Buffer buffer = client.open("kinds.mir", MIR);
    Set<String> kinds = new HashSet<>();
    for (String word : List.of("STATEP", "$rb")) {
      int cursor = MIR.lastIndexOf(word) + word.length();
      for (Json item : buffer.ask("completion", cursor, Map.of()).at("items").items()) {
        kinds.add(item.at("kind").exists() ? item.at("kind").text() : "none");
      }
    }
    return kinds;
  }

  @Test
  void aClientThatAsksIsToldToSendItsSettings() throws IOException {
    assertThat(server.history("client/registerCapability")).isEmpty();
    try (Editor code = Editor.start("vscode")) {
      Json request = code.server().await("client/registerCapability", any -> true);
      assertThat(request.at("params.registrations").each("method"))
          .containsExactly("workspace/didChangeConfiguration");

      // Its library and the extension then each tell of the same change.
      code.configure("{inlayHints: 1}");
      code.configure("{inlayHints: 1}");
      code.configure("{pressureHints: 1}");
      assertThat(code.nextMessage()).startsWith("mirls.inlayHints");
      assertThat(code.nextMessage()).startsWith("mirls.pressureHints");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mir, x86_64, fixup-statepoint-caller-saved",
    "mir, aarch64, fixup-statepoint-caller-saved",
    "mir, amdgcn, si-fold-operands",
    "mir, i686, ''",
    "mir, riscv64, ''",
    "mir, '', fixup-statepoint-caller-saved si-fold-operands",
    "ll, thumbv7m, consthoist",
    "ll, amdgcn, ''",
    "ll, nosuch, ''"
  })
  void onlyThePassesOfTheTargetAreOffered(String language, String triple, String passes) {
    String target = triple.isEmpty() ? "" : " -mtriple=" + triple;
    String text =
        language.equals("ll")
            ? "; RUN: opt%1$s -passes=consthoist %%s\ndefine void @f() {\n  ret void\n}\n"
            : """
            # RUN: llc%1$s -run-pass=fixup-statepoint-caller-saved %%s
            # RUN: llc%1$s -run-pass=si-fold-operands %%s
            ---
            name: f
            body: |
              bb.0:
            ...
            """;
    Buffer buffer = editor.open("passes." + language, text.formatted(target));
    List<String> expected = passes.isEmpty() ? List.of() : List.of(passes.split(" "));

    Json names =
        server.request("mirls/passes", Map.of("textDocument", Map.of("uri", buffer.uri())));
    assertThat(names.items()).map(Json::text).isEqualTo(expected);
    Object context = Map.of("diagnostics", List.of(), "only", List.of("source.runPass"));
    Json actions =
        buffer.ask("codeAction", Map.of("range", buffer.range(0, 0), "context", context));
    assertThat(actions.each("command.arguments.1").stream().distinct()).isEqualTo(expected);
    assertThat(buffer.ask("codeLens", Map.of()).each("command.title"))
        .isEqualTo(expected.stream().map(pass -> "Preview " + pass).toList());
  }
}
