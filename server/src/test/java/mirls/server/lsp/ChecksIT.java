package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;

/** RUN and CHECK lines in an editor. */
class ChecksIT {
  private static final String TEXT =
      """
      # RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -mattr=+sve -run-pass=none -o - %s | FileCheck %s
      # RUN: llc -mtriple=aarch64 -mcpu=cortex-a55 -run-pass=none -o - %s | FileCheck %s --check-prefix=SMALL
      name: f
      body: |
        bb.0:
          ; CHECK-LABEL: name: f
          ; CHECK: [[BASE:%[0-9]+]]:gpr64sp = COPY $x0
          ; CHECK-NEXT: [[V:%[0-9]+]]:gpr64 = LDRXui [[BASE]], 5
          ; SMALL: [[BASE:%[0-9]+]]:gpr64sp = COPY
          ; SMALL-NEXT: LDRXui [[BASE]], {{.*}}
          %0:gpr64sp = COPY $x0
          %1:gpr64 = LDRXui %0, 5
      """;
  private static final int USE = TEXT.indexOf("BASE]], 5");

  @Test
  void aVariableBelongsToTheLinesOfItsOwnRun() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", TEXT);
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(hover(buffer, USE)).contains("7: CHECK: [[BASE:%[0-9]+]]:gpr64sp = COPY $x0");
      assertThat(buffer.ask("definition", USE, Map.of()).each("range.start.line"))
          .containsExactly("6");
      assertThat(buffer.ask("documentHighlight", USE, Map.of()).each("range.start.line"))
          .containsExactly("6", "7");

      buffer.apply(buffer.ask("rename", USE, Map.of("newName", "PTR")));
      assertThat(buffer.text())
          .isEqualTo(TEXT.replaceFirst("BASE", "PTR").replaceFirst("BASE", "PTR"));
    }
  }

  @Test
  void renamingTheDefaultPrefixNamesItInTheRunLine() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", TEXT);
      assertThat(hover(buffer, TEXT.indexOf("CHECK-NEXT")))
          .contains("line after the previous match", "It checks @f.", "neoverse-v2")
          .doesNotContain("cortex-a55");
      assertThat(
              buffer
                  .ask(
                      "references",
                      TEXT.indexOf("SMALL:"),
                      Map.of("context", Map.of("includeDeclaration", true)))
                  .each("range.start.line"))
          .containsExactly("1", "8", "9");
      assertThat(
              buffer
                  .ask("definition", TEXT.indexOf("name: f\n    ;"), Map.of())
                  .each("range.start.line"))
          .hasSize(1);

      buffer.apply(buffer.ask("rename", TEXT.indexOf("CHECK:"), Map.of("newName", "BIG")));
      assertThat(buffer.text())
          .isEqualTo(
              TEXT.replace("CHECK", "BIG")
                  .replaceFirst("FileCheck", "FileCheck --check-prefix=BIG"));
    }
  }

  @Test
  void codeInAPatternHasItsUsualHoverForTheCpuOfItsRun() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", TEXT);
      assertThat(hover(buffer, TEXT.indexOf("LDRXui")))
          .contains("ldr %V, [%BASE, #40]", "On neoverse-v2")
          .doesNotContain("cortex-a55");
      assertThat(buffer.slice(buffer.hover(TEXT.indexOf("LDRXui")).at("range")))
          .isEqualTo("LDRXui");
      assertThat(hover(buffer, USE + "BASE]], ".length())).contains("5 x 8 = 40 bytes");
      assertThat(hover(buffer, TEXT.indexOf("LDRXui [[BASE]], {{")))
          .contains("Signature: ", "On cortex-a55")
          .doesNotContain("operand 0");
      assertThat(hover(buffer, TEXT.indexOf("sve"))).contains("A feature of AArch64: ");

      String ir = "; RUN: opt -S %s | FileCheck %s\n; CHECK: [[S:%.*]] = shl nuw i32 [[S]], 1\n";
      assertThat(hover(editor.open("b.ll", ir), ir.indexOf("nuw"))).contains("poison");
    }
  }

  @Test
  void completionKnowsWhereItIs() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      assertThat(offers(editor, "    ; CHECK: [[")).containsExactly("V", "BASE", "@LINE");
      assertThat(offers(editor, "    ; SMALL: a [[#1 + B")).containsExactly("BASE");
      assertThat(offers(editor, "    ; CHECK: %2 = LDRWu")).contains("LDRWui");
      assertThat(offers(editor, "    ; SMALL-N")).containsExactly("SMALL-NEXT:", "SMALL-NOT:");
      assertThat(offers(editor, "    ; Check that")).isEmpty();
      assertThat(offers(editor, "# RUN: llc -mtriple=x86_64 -mcpu=skyl")).contains("skylake");
      assertThat(offers(editor, "# RUN: llc -mtriple=riscv64 -mattr=+m,")).contains("+a");
      assertThat(offers(editor, "# RUN: llc %s | FileCheck %s --check-prefixes=CHECK,S"))
          .containsExactly("SMALL");
      assertThat(offers(editor, "# RUN: llc -run-pass=machine-cs")).contains("machine-cse");
      assertThat(offers(editor, "# RUN: opt -passes=gvn,instcomb")).contains("instcombine");
      assertThat(offers(editor, "tracksRegLiveness: ")).containsExactly("true", "false");
      assertThat(offers(editor, "stack:\n  - { id: 0, type: sp")).containsExactly("spill-slot");
    }
  }

  @Test
  void aRenameThatMayNotBeAllSaysSo() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.mir", TEXT);
      buffer.apply(buffer.ask("rename", TEXT.indexOf("%0:") + 1, Map.of("newName", "base")));
      assertThat(editor.nextMessage()).contains("lines 7, 8, 9 may depend on the name %0");
    }
  }

  private static List<String> offers(Editor editor, String typed) {
    Buffer buffer = editor.open("typing.mir", TEXT + typed);
    Json list = buffer.ask("completion", buffer.text().length(), Map.of());
    buffer.close();
    return list.at("items").each("label");
  }

  private static String hover(Buffer buffer, int offset) {
    return buffer.hover(offset).at("contents.value").text();
  }
}
