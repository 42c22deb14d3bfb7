package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Lsp4eRename;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** LSP4E's own sequences of requests, judged by what the user is left with. */
class EclipseIT {
  private static final String IR =
      """
      ; RUN: opt -S %s | FileCheck %s
      @limit = global i32 0
      ; CHECK-LABEL: @clamp(
      ; CHECK: %weight = load i32, ptr @limit
      ; CHECK: [[SUM:%.*]] = add i32 %weight, %other
      ; CHECK: ret i32 [[SUM]]
      define i32 @clamp(i32 %other) {
      entry:
        %weight = load i32, ptr @limit
        br label %finish
      finish:
        %0 = add i32 %weight, %other
        %1 = add i32 %0, %weight
        ret i32 %1
      }
      """;
  private static final String MIR = Repository.example("fold.mir");
  private static final String FIX = Repository.example("statepoint.mir");

  private static Editor eclipse;
  private static int opened;

  @BeforeAll
  static void start() throws IOException {
    eclipse = Editor.start("eclipse-lsp4e");
  }

  @AfterAll
  static void stop() {
    eclipse.close();
  }

  /** The text, what follows the cursor, what is typed, and the result. */
  static Stream<Arguments> renames() {
    return Stream.of(
        Arguments.of(IR, "weight = load i32, ptr @limit\n  br", "w2", IR.replace("weight", "w2")),
        Arguments.of(IR, "ight\n  ret", "heavier.one", IR.replace("weight", "heavier.one")),
        Arguments.of(IR, "%weight\n  ret", "w2", IR.replace("weight", "w2")),
        Arguments.of(IR, "%weight\n  ret", "%w2", IR.replace("weight", "w2")),
        Arguments.of(IR, "limit\n  br", "max", IR.replace("limit", "max")),
        Arguments.of(IR, "clamp(i32", "saturate", IR.replace("clamp", "saturate")),
        Arguments.of(IR, "finish:", "out", IR.replace("finish", "out")),
        Arguments.of(IR, "finish\n", "out", IR.replace("finish", "out")),
        Arguments.of(IR, "0, %weight", "sum", IR.replace("%0", "%sum").replace("%1", "%0")),
        Arguments.of(IR, "SUM]]", "TOTAL", IR.replace("SUM", "TOTAL")),
        Arguments.of(MIR, "3, 0, implicit $exec", "sum", MIR.replace("%3", "%sum")),
        Arguments.of(MIR, "1:sreg_32", "17", MIR.replace("%1", "%17")));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("renames")
  void anInlineRenameChangesWhatWasMeant(String text, String at, String name, String expected) {
    Buffer buffer = open(text);
    assertThat(renameAt(buffer, at).type(name).enter()).isEmpty();
    assertThat(buffer.text()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"other, already in use", "2w, no digit first", "a b, use letters"})
  void aRefusedNameLeavesTheTextAsItWas(String name, String reason) {
    Buffer buffer = open(IR);
    assertThat(renameAt(buffer, "weight\n  ret").type(name).enter())
        .startsWith("Not renamed: ")
        .contains(reason);
    assertThat(buffer.text()).isEqualTo(IR);
  }

  @Test
  void theReplayGarblesTheTextWhereTheServerTakesNoCare() throws IOException {
    try (Editor editor = Editor.start("eclipse-lsp4e", Map.of("lsp4e", false))) {
      Buffer buffer = editor.open("a.ll", "define void @f() {\nweight:\n  ret void\n}\n");
      new Lsp4eRename(editor.server(), buffer, buffer.text().indexOf("weight")).type("2w").enter();
      assertThat(buffer.text()).contains("2wight:");
    }
  }

  @Test
  void anEditFurtherUpDoesNotRenameAnotherName() {
    Buffer buffer = open(IR);
    String comment = "; moves\r\n";
    assertThat(renameAt(buffer, "other\n  %1").type("x").replace(Span.at(0), comment).enter())
        .contains("has changed");
    assertThat(buffer.text()).isEqualTo(comment + IR);
  }

  @Test
  void highlightsComeBackAfterTheRename() {
    Buffer buffer = open(IR);
    int cursor = IR.indexOf("weight\n  ret");
    renameAt(buffer, "weight\n  ret").type("height").enter();
    assertThat(buffer.ask("documentHighlight", cursor, Map.of()).items()).hasSize(3);
  }

  @Test
  void theDialogStillShowsARefusal() {
    Buffer buffer = open(IR);
    int cursor = IR.indexOf("weight\n  ret");
    buffer.ask("prepareRename", cursor, Map.of());
    assertThat(eclipse.server().errorCode("textDocument/rename", toOther(buffer, cursor)))
        .isEqualTo(-32803);
  }

  @ParameterizedTest
  @ValueSource(strings = {"vscode", "neovim"})
  void otherClientsKeepTheirHighlightsRefusalsAndActions(String client) throws IOException {
    try (Editor editor = Editor.start(client)) {
      Buffer buffer = editor.open("a.ll", IR);
      int cursor = IR.indexOf("weight\n  ret");
      buffer.ask("prepareRename", cursor, Map.of());
      assertThat(buffer.ask("documentHighlight", cursor, Map.of()).items()).hasSize(3);
      buffer.replace(IR.length(), IR.length(), "\n");
      assertThat(editor.server().errorCode("textDocument/rename", toOther(buffer, cursor)))
          .isEqualTo(-32803);

      Buffer faulty = editor.open("a.mir", FIX);
      Json marker = faulty.diagnostics().at("0");
      assertThat(actions(faulty, marker.at("range").element(), marker).each("kind"))
          .contains("quickfix", "source.runPass");
    }
  }

  @Test
  void thePlugInSaysWhichClientItIs() throws IOException {
    try (Editor editor = Editor.start("vscode", Map.of("lsp4e", true))) {
      Buffer buffer = editor.open("a.ll", IR);
      new Lsp4eRename(editor.server(), buffer, IR.indexOf("finish:")).type("out").enter();
      assertThat(buffer.text()).isEqualTo(IR.replace("finish", "out"));
      assertThat(editor.server().history("workspace/configuration")).isEmpty();
    }
  }

  @Test
  void quickFixListsEachActionOnce() {
    Buffer buffer = open(FIX);
    Json marker = buffer.diagnostics().at("0");
    int cursor = buffer.offset(marker.at("range.start"));
    Json withoutMarkers = actions(buffer, buffer.range(cursor, cursor));
    assertThat(withoutMarkers.each("kind")).contains("quickfix", "source.runPass");

    List<String> listed =
        new ArrayList<>(actions(buffer, marker.at("range").element(), marker).each("title"));
    listed.addAll(actions(buffer, buffer.range(cursor, cursor)).each("title"));
    assertThat(listed).doesNotHaveDuplicates().isEqualTo(withoutMarkers.each("title"));

    assertThat(actions(buffer, buffer.range(cursor - 5, cursor + 5)).each("kind"))
        .as("a selection that is wider than the marker")
        .contains("quickfix");
  }

  private static Json actions(Buffer buffer, Object range, Json... markers) {
    Object named = Stream.of(markers).map(Json::element).toList();
    return buffer.ask(
        "codeAction", Map.of("range", range, "context", Map.of("diagnostics", named)));
  }

  private static Map<String, Object> toOther(Buffer buffer, int cursor) {
    Map<String, Object> params = new HashMap<>(buffer.params("position", buffer.position(cursor)));
    params.put("newName", "other");
    return params;
  }

  private static Buffer open(String text) {
    return eclipse.open(++opened + (text.equals(IR) ? ".ll" : ".mir"), text);
  }

  private static Lsp4eRename renameAt(Buffer buffer, String following) {
    assertThat(buffer.text()).containsOnlyOnce(following);
    return new Lsp4eRename(eclipse.server(), buffer, buffer.text().indexOf(following));
  }
}
