package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;

class AssemblyIT {
  private static final String AARCH64 =
      """
      # RUN: llc -mtriple=aarch64 -run-pass=none -o - %s
      name: f
      body: |
        bb.0:
          %7:gpr64sp = COPY $x0
          %5:gpr64 = LDRXui %7, 5
      """;
  private static final String X86 =
      """
      # RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
      name: f
      body: |
        bb.0:
          $eax = MOV32rm $rdi, 4, $rsi, 8, $noreg ; a comment
      """;

  @Test
  void hoverLeadsWithTheLineAndUnderlinesAnOperand() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", AARCH64);
      assertThat(hover(buffer, AARCH64.indexOf("LDRX")).lines().skip(1))
          .startsWith("ldr %5, [%7, #40]");
      assertThat(hover(buffer, AARCH64.lastIndexOf('5')))
          .contains("ldr %5, [%7, #40]\n             ^^^\n", "offset: 5 x 8 = 40 bytes");
      assertThat(hover(editor.open("b.mir", X86), X86.indexOf("MOV32")))
          .containsPattern("movl 8\\(%rdi,%rsi,4\\), %eax +\\(AT&T\\)")
          .contains("mov eax, dword ptr [rdi + 4*rsi + 8]   (Intel)");
    }
  }

  @Test
  void theSettingShowsHintsInEitherDialect() throws IOException {
    try (Editor editor = Editor.start("vscode", Map.of("inlayHints", false))) {
      Buffer buffer = editor.open("a.mir", X86.replace("\n", "\r\n"));
      assertThat(buffer.inlayHints().items()).isEmpty();

      assertThat(hintsWith("on", editor, buffer)).containsExactly("movl 8(%rdi,%rsi,4), %eax");
      assertThat(buffer.offset(buffer.inlayHints().at("0.position")))
          .isEqualTo(buffer.text().stripTrailing().length());
      assertThat(hintsWith("intel", editor, buffer))
          .containsExactly("mov eax, dword ptr [rdi + 4*rsi + 8]");
      assertThat(editor.open("b.mir", AARCH64).inlayHints().each("label"))
          .containsExactly("ldr %5, [%7, #40]");

      editor.configure("{assemblyHints: 'att'}");
      assertThat(editor.nextMessage()).contains("mirls.assemblyHints", "off, on or intel");
    }
  }

  @Test
  void aLineThatIsBeingTypedShowsWhatIsStillToCome() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", AARCH64 + "    %8:gpr32 = LDRWu");
      int end = buffer.text().length();
      assertThat(buffer.ask("completion", end, Map.of()).at("items.0.detail").text())
          .startsWith("ldr gpr32, [gpr64sp, #imm*4]");
      buffer.replace(end, end, "i %7, ");
      Json help = buffer.ask("signatureHelp", buffer.text().length(), Map.of());
      assertThat(help.at("signatures.0.documentation").text()).contains("ldr %8, [%7, «#imm*4»]");
    }
  }

  private static List<String> hintsWith(String choice, Editor editor, Buffer buffer) {
    editor.configure("{assemblyHints: '" + choice + "'}");
    editor.server().await("workspace/inlayHint/refresh", any -> true);
    return buffer.inlayHints().each("label");
  }

  private static String hover(Buffer buffer, int offset) {
    return buffer.hover(offset).at("contents.value").text();
  }
}
