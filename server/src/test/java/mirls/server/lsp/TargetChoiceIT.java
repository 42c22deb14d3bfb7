package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Test;

/** A target belongs to a file. */
class TargetChoiceIT {
  private static final String AMDGPU = "target triple = \"amdgcn-amd-amdhsa\"\ndeclare void @f()\n";
  private static final String THUMB = "target triple = \"thumbv6m-none-eabi\"\ndeclare void @f()\n";

  private static List<String> choose(Editor editor, Buffer buffer, String target) {
    return editor
        .server()
        .request("mirls/chooseTarget", buffer.params("target", Json.parse(target).element()))
        .items()
        .stream()
        .map(Json::text)
        .toList();
  }

  private static String target(Buffer buffer) {
    Json first = buffer.status().at("targets.0");
    return String.join(
            " ", first.at("triple").text(), first.at("cpu").text(), first.at("attrs").text())
        .strip();
  }

  @Test
  void aChoiceHoldsForItsFileOnlyAndCanBeTakenBack() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer chosen = editor.open("a.ll", AMDGPU);
      Buffer other = editor.open("b.ll", AMDGPU);
      assertThat(choose(editor, chosen, "{cpu: 'gfx90a', attrs: '-xnack'}")).isEmpty();
      assertThat(target(chosen)).isEqualTo("amdgcn-amd-amdhsa gfx90a -xnack");
      assertThat(target(other)).isEqualTo("amdgcn-amd-amdhsa");
      chosen.close();
      chosen = editor.open("a.ll", AMDGPU);
      assertThat(chosen.status().at("chosen.file.cpu").text()).isEqualTo("gfx90a");
      choose(editor, chosen, "{}");
      assertThat(target(chosen)).isEqualTo("amdgcn-amd-amdhsa");
    }
  }

  @Test
  void theWorkspacesCpuReachesOnlyFilesOfItsBackend() throws IOException {
    Map<String, Object> options =
        Map.of(
            "target", Map.of("cpu", "gfx90a", "attrs", "-xnack"),
            "fileTargets", Map.of("file:///project/kept.ll", Map.of("triple", "x86_64")));
    try (Editor editor = Editor.start("vscode", options)) {
      assertThat(target(editor.open("a.ll", AMDGPU))).isEqualTo("amdgcn-amd-amdhsa gfx90a -xnack");
      assertThat(target(editor.open("kept.ll", AMDGPU))).isEqualTo("x86_64");
      Buffer thumb = editor.open("b.ll", THUMB);
      assertThat(target(thumb)).isEqualTo("thumbv6m-none-eabi");
      choose(editor, thumb, "{attrs: '+thumb2'}");
      assertThat(target(thumb)).isEqualTo("thumbv6m-none-eabi  +thumb2");
      assertThat(editor.server().history("window/showMessage")).isEmpty();
    }
  }

  @Test
  void theListsAreThoseOfTheFilesBackend() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.ll", THUMB);
      Json own =
          editor
              .server()
              .request("mirls/targetChoices", Map.of("textDocument", Map.of("uri", buffer.uri())));
      assertThat(own.at("triples").each("name"))
          .contains("amdgcn", "thumbv7m")
          .doesNotHaveDuplicates();
      assertThat(own.at("cpus").each("name")).contains("cortex-m4").doesNotContain("gfx90a");
      assertThat(own.at("features").each("name")).contains("thumb2").doesNotContain("avx2");
      Json all = editor.server().request("mirls/targetChoices", buffer.params("triple", ""));
      assertThat(all.at("cpus").each("name")).contains("cortex-m4", "gfx90a");
    }
  }

  @Test
  void aMistypedNameIsToldWithTheNearOne() throws IOException {
    try (Editor editor = Editor.start("neovim", Map.of("target", Map.of("cpu", "skylaek")))) {
      assertThat(editor.nextMessage())
          .isEqualTo(
              "mirls.target: the tables of LLVM 22 have no CPU 'skylaek'; did you mean 'skylake'?");
      Buffer buffer = editor.open("a.ll", THUMB);
      assertThat(choose(editor, buffer, "{attrs: '+thumb2,-noen'}"))
          .containsExactly(
              "the tables of LLVM 22 have no feature 'noen' for ARM; did you mean 'neon'?");
      assertThat(choose(editor, buffer, "{cpu: 'gfx90a'}"))
          .containsExactly("the tables of LLVM 22 have no CPU 'gfx90a' for ARM, only for AMDGPU");
      assertThat(choose(editor, buffer, "{triple: 'aarch46-linux'}"))
          .singleElement()
          .asString()
          .endsWith("'aarch46-linux'; did you mean 'aarch64'?");
      assertThat(buffer.status().at("chosen.notes").items()).hasSize(2);
      assertThat(editor.server().history("window/showMessage")).hasSize(1);
    }
  }

  @Test
  void aTripleThatTheTablesLackLeavesTheChecksOn() throws IOException {
    try (Editor editor = Editor.start("vscode", Map.of("target", Map.of("triple", "x68_64")))) {
      Buffer buffer =
          editor.open("a.mir", "name: f\nbody: |\n  bb.0:\n    $eax = MOV32ri\n    RET64\n");
      assertThat(buffer.diagnostics().each("code"))
          .contains("target.unknown-triple", "mir.operand-count");
      assertThat(editor.nextMessage()).endsWith("did you mean 'x86_64'?");
    }
  }

  @Test
  void aFunctionsOwnCpuIsSaidToWin() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer =
          editor.open(
              "a.ll",
              AMDGPU
                  + "define void @g() #0 {\n  ret void\n}\nattributes #0 = { \"target-cpu\"=\"gfx900\" }\n");
      choose(editor, buffer, "{cpu: 'gfx90a'}");
      String note = "the \"target-cpu\" of @g, 'gfx900', wins over the chosen CPU 'gfx90a'";
      assertThat(editor.nextMessage()).isEqualTo("a.ll: " + note);
      assertThat(buffer.status().at("chosen.notes.0").text()).isEqualTo(note);
      choose(editor, buffer, "{cpu: 'gfx900'}");
      assertThat(buffer.status().at("chosen.notes").items()).isEmpty();
    }
  }
}
