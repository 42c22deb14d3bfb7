package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Folders;
import mirls.server.testing.Json;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the server learns the version of LLVM and the tables. The tools here are scripts. */
class ReleaseIT {
  private static final String IR = "declare void @f()\n";
  private static final String MIR =
      "# RUN: llc -mtriple=x86_64 %s\n---\nname: f\nbody: |\n  bb.0:\n    NOOPa\n";

  @TempDir Path folder;

  private Path llvm(String versionScript) throws IOException {
    Path tools = Tools.mock(folder.resolve("bin"), "llvm-as", "true");
    Files.writeString(tools.resolve("version"), versionScript);
    return tools;
  }

  private static String version(Json status) {
    return status.at("version.major").text() + " " + status.at("version.source").text();
  }

  @Test
  void theSettingWinsOverTheUsersLlvmAndThatOverTheCheckout() throws IOException {
    Path tools = llvm("echo 'Debian LLVM version 19.1.7'");
    Path trunk = Folders.checkout(folder.resolve("trunk here"), 23);
    Path old = Folders.checkout(folder.resolve("old"), 16);
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open(trunk.resolve("llvm/test/a.ll"), IR);
      assertThat(version(buffer.status())).isEqualTo("23 checkout");
      assertThat(version(editor.open(old.resolve("clang/b.ll"), IR).status()))
          .isEqualTo("16 checkout");
      assertThat(version(editor.open(folder.resolve("c.ll"), IR).status())).isEqualTo("22 default");

      editor.configure("{llvmBinDir: '" + tools + "'}");
      assertThat(version(buffer.statusWith("version.major", "19"))).isEqualTo("19 toolchain");

      editor.configure("{llvmBinDir: '" + tools + "', llvmVersion: 20}");
      assertThat(buffer.status().at("version.reason").text())
          .isEqualTo("which mirls.llvmVersion names");
      editor.configure("{llvmVersion: '24.0.0git'}");
      assertThat(version(buffer.status())).isEqualTo("24 setting");

      editor.configure("{llvmVersion: 'trunk'}");
      assertThat(editor.nextMessage()).startsWith("mirls.llvmVersion: expected a version of LLVM");
      assertThat(version(buffer.status())).isEqualTo("23 checkout");
    }
  }

  @Test
  void theVersionIsAskedOnceForEachBuildAndNothingWaitsForIt() throws IOException {
    Path answer = folder.resolve("answer");
    Path tools =
        llvm(
            "for i in $(seq 300); do test -s '%s' && exec cat '%1$s'; sleep 0.1; done"
                .formatted(answer));
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", tools.toString()))) {
      Buffer buffer = editor.open("a.ll", IR);
      assertThat(buffer.diagnostics().items()).isEmpty();
      assertThat(version(buffer.status())).isEqualTo("22 default");

      Files.writeString(answer, "LLVM version 23.0.0git");
      buffer.statusWith("version.major", "23");
      assertThat(version(editor.open("b.ll", IR).status())).isEqualTo("23 toolchain");
      buffer.save();
      buffer.statusWith("llvm.verification", "accepted");
      assertThat(Tools.versionCalls(tools)).isEqualTo(1);

      Files.writeString(answer, "LLVM version 24.0.0git");
      Tools.mock(tools, "llvm-as", "true # rebuilt");
      buffer.save();
      buffer.statusWith("version.major", "24");
      assertThat(Tools.versionCalls(tools)).isEqualTo(2);
    }
  }

  @Test
  void theBuildOfACheckoutIsOfferedButNotRun() throws IOException {
    Path root = Folders.checkout(folder, 23);
    Path file = root.resolve("llvm/test/a.ll");
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open(file, IR);
      assertThat(buffer.status().at("llvm.offered").text()).isEmpty();
      Path tools = Tools.mock(root.resolve("build/bin"), "llvm-as", "true");
      buffer.save();
      assertThat(buffer.status().at("llvm.offered").text()).isEqualTo(tools.toString());
      assertThat(Tools.calls(tools)).isEmpty();
      assertThat(Tools.versionCalls(tools)).isZero();

      editor.configure("{llvmBinDir: '" + tools + "'}");
      assertThat(buffer.status().at("llvm.offered").text()).isEmpty();
    }
    try (Editor editor = Editor.start("vscode", Map.of("workspaceTrusted", false))) {
      assertThat(editor.open(file, IR).status().at("llvm.offered").text()).isEmpty();
    }
  }

  @Test
  void tablesAreReadAgainWhenTheyAreMadeAnew() throws IOException {
    Path tables = folder.resolve("tables");
    try (Editor editor = Editor.start("eclipse-lsp4e", Map.of("tables", tables.toString()))) {
      assertThat(editor.nextMessage()).contains(tables + ": no such folder", "bundled tables");
      Buffer buffer = editor.open("a.mir", MIR);
      assertThat(buffer.diagnostics().each("code")).containsExactly("mir.unknown-opcode");

      Folders.tables(tables, "NOOPWr", "NOOPa");
      editor.configure("{}");
      assertThat(buffer.diagnostics().each("code")).doesNotContain("mir.unknown-opcode");
      assertThat(buffer.status().at("tables.folder").text()).isEqualTo(tables.toString());

      Files.writeString(tables.resolve("X86.txt"), "op NOOPa");
      buffer.save();
      assertThat(editor.nextMessage()).contains("X86.txt is cut short");
      assertThat(buffer.diagnostics().each("code")).containsExactly("mir.unknown-opcode");
      buffer.save();
      assertThat(buffer.status().at("tables.problem").text()).contains("X86.txt is cut short");
      assertThat(editor.server().history("window/showMessage")).hasSize(2);

      editor.configure("{tables: 'tables'}");
      assertThat(editor.nextMessage()).startsWith("mirls.tables: expected the absolute path");
    }
  }
}
