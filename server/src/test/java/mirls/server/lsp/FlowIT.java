package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;

class FlowIT {
  private static final String MIR =
      """
      # RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
      name: f
      tracksRegLiveness: true
      body: |
        bb.0:
          liveins: $edi, $esi
          $eax = COPY $edi
        bb.1:
          successors: %bb.1(3), %bb.2(1)
          liveins: $eax, $esi
          $eax = ADD32rr $eax, $esi, implicit-def $eflags
          JCC_1 %bb.1, 4, implicit $eflags
        bb.2:
          RET 0, $eax
      """;
  private static final String LOG =
      """
      # *** IR Dump After Some Pass (a) ***:
      # Machine code for function f: NoPHIs, TracksLiveness, NoVRegs

      bb.0:
        successors: %bb.1
        liveins: $edi
        $ecx = MOV32rr $edi

      bb.1:
        successors: %bb.1
        liveins: $ecx
        TEST32rr $ecx, $ecx, implicit-def $eflags
        JMP_1 %bb.1

      # End machine code for function f.

      """;

  private static String hover(Buffer buffer, int offset) {
    return buffer.hover(offset).at("contents.value").text();
  }

  private static Json graph(Editor editor, Buffer buffer, int offset) {
    return editor
        .server()
        .request("mirls/graph", buffer.params("position", buffer.position(offset)));
  }

  @Test
  void aValueIsFollowedAcrossBlocks() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", MIR);
      int read = MIR.indexOf("$eax, $esi, implicit");

      assertThat(buffer.ask("definition", read, Map.of()).each("range.start.line"))
          .containsExactly("6", "10");
      assertThat(buffer.ask("documentHighlight", MIR.indexOf("$eax"), Map.of()).each("kind"))
          .containsExactly("3", "1", "2");
      assertThat(
              buffer
                  .ask("references", read, Map.of("context", Map.of("includeDeclaration", false)))
                  .each("range.start.line"))
          .containsExactly("10", "13");
      assertThat(hover(buffer, read))
          .contains("- line 7: $eax, a copy of $edi\n  the caller, in $edi\n- line 11:");
      assertThat(hover(buffer, MIR.indexOf("bb.1:")))
          .contains(
              "2 predecessors: %bb.0, %bb.1.", "Loop depth 1", "Live at its start: $eax, $esi.");
    }
  }

  @Test
  void aDumpGetsTheSameButNoAction() throws IOException {
    try (Editor editor =
        Editor.start("vscode", Map.of("pressureHints", true, "inlayHints", false))) {
      Buffer buffer = editor.open("a.mir", LOG + LOG.replace("(a)", "(b)"));

      assertThat(hover(buffer, LOG.indexOf("$ecx, $ecx"))).contains("$ecx, a copy of $edi");
      assertThat(hover(buffer, LOG.indexOf("bb.1:"))).contains("Loop depth 1", "start: $ecx.");
      assertThat(buffer.inlayHints().each("label")).contains("live: 1 gr32 ▲");
      assertThat(graph(editor, buffer, 0).at("blocks").each("name"))
          .containsExactly("bb.0", "bb.1");
      assertThat(actions(buffer, LOG.indexOf("bb.1:")).items()).isEmpty();
    }
  }

  @Test
  void theSettingShowsPressure() throws IOException {
    try (Editor editor = Editor.start("vscode", Map.of("inlayHints", false))) {
      Buffer buffer = editor.open("a.mir", MIR.replace("\n", "\r\n"));
      assertThat(buffer.inlayHints().items()).isEmpty();

      editor.configure("{pressureHints: true}");
      editor.server().await("workspace/inlayHint/refresh", any -> true);

      assertThat(buffer.inlayHints().each("label"))
          .startsWith("live: 2 gr32 ▲; the function's peak: 2 gr32")
          .endsWith("live: 1 gr32", "live: none");
      assertThat(buffer.offset(buffer.inlayHints().at("0.position")))
          .isEqualTo(buffer.text().indexOf("bb.0:") + "bb.0:".length());
      editor.configure("{pressureHints: 'yes'}");
      assertThat(editor.nextMessage()).contains("mirls.pressureHints", "true or false");
    }
  }

  @Test
  void theGraphLosesItsErrorOnceTheActionHasMendedIt() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", MIR);
      assertThat(buffer.diagnostics().items()).hasSize(1);
      Json graph = graph(editor, buffer, MIR.indexOf("RET"));

      assertThat(graph.at("checked").text()).isEqualTo("true");
      assertThat(graph.at("blocks").each("errors")).containsExactly("0", "0", "1");
      assertThat(graph.at("blocks").each("loopDepth")).containsExactly("0", "1", "0");
      assertThat(buffer.slice(graph.at("blocks.2.selectionRange"))).isEqualTo("bb.2");
      assertThat(graph.at("edges").each("back")).containsExactly("false", "true", "false");
      assertThat(graph.at("edges.1.probability").text()).isEqualTo("0.75");
      assertThat(graph.at("edges.0.probability").exists()).isFalse();

      buffer.apply(buffer.editOf(actions(buffer, MIR.indexOf("bb.2:")).at("0")));
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(graph(editor, buffer, MIR.indexOf("bb.1")).at("blocks").each("errors"))
          .containsOnly("0");
      assertThat(graph(editor, editor.open("b.ll", "@g = global i8 0\n"), 0).exists()).isFalse();
    }
  }

  private static Json actions(Buffer buffer, int offset) {
    return buffer.ask(
        "codeAction",
        Map.of(
            "range", buffer.range(offset, offset),
            "context", Map.of("diagnostics", List.of(), "only", List.of("refactor"))));
  }
}
