package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The words of IR in an editor: links to the source, and demangled names. The demangler is a
 * script.
 */
class WordsIT {
  private static final String TEXT =
      """
      define i32 @_ZN3geo3sumEi(i32 %x) !dbg !3 {
        %y = call noundef i32 @_Z5twicei(i32 %x), !dbg !5
        %z = call i32 @llvm.ctlz.i32(i32 %y, i1 true)
        ret i32 %z
      }
      declare i32 @_Z5twicei(i32)
      declare void @_Z5otherv()
      !1 = !DIFile(filename: "src/a (1).cpp", directory: "/where/it/was/built")
      !2 = !DINamespace(name: "geo", scope: null)
      !3 = distinct !DISubprogram(name: "sum", linkageName: "_ZN3geo3sumEi", scope: !2, file: !1)
      !4 = distinct !DISubprogram(name: "[sq](x)<T>", file: !1)
      !5 = !DILocation(line: 3, column: 38, scope: !4, inlinedAt: !6)
      !6 = !DILocation(line: 7, column: 10, scope: !3)
      """;

  @TempDir Path folder;

  @Test
  void aLocationLeadsToTheSourceOnceThatIsThere() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open(folder.resolve("a.ll"), TEXT);
      int dbg = TEXT.indexOf("!dbg !5");
      assertThat(hover(buffer, dbg))
          .startsWith(
              "src/a (1).cpp:3:38 in \\[sq\\](x)\\<T\\>, inlined into sum at src/a (1).cpp:7:10");
      assertThat(buffer.ask("definition", dbg, Map.of()).items()).isEmpty();

      Path source = writeSource();
      assertThat(hover(buffer, dbg))
          .startsWith("[src/a (1).cpp:3:38](file:")
          .contains("/src/a%20%281%29.cpp#L3)", ".cpp#L7)");
      Json target = buffer.ask("definition", dbg, Map.of()).at("0");
      assertThat(target.at("uri").text()).isEqualTo(source.toUri().toString());
      assertThat(target.at("range.start")).isEqualTo(Json.parse("{line: 2, character: 37}"));

      Json node = buffer.ask("definition", dbg + "!dbg ".length(), Map.of());
      assertThat(node.each("uri")).containsExactly(buffer.uri());
      assertThat(buffer.offset(node.at("0.range.start"))).isEqualTo(TEXT.indexOf("!5 ="));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"!6", "!DILocation(line: 7, scope: !3)"})
  void soDoesThatOfAMachineInstruction(String location) throws IOException {
    Path source = writeSource();
    String text =
        "--- |\n"
            + TEXT.indent(2)
            + "...\n---\nname: _ZN3geo3sumEi\nbody: |\n  bb.0:\n    RET64 debug-location "
            + location
            + "\n";
    try (Editor editor = Editor.start("bare", Map.of("workspaceTrusted", false))) {
      Buffer buffer = editor.open(folder.resolve("a.mir"), text);
      int word = text.indexOf("debug-location");
      assertThat(hover(buffer, word)).startsWith("src/a (1).cpp:7").contains(" in sum");
      assertThat(buffer.ask("definition", word, Map.of()).each("uri"))
          .containsExactly(source.toUri().toString());
      assertThat(buffer.ask("documentSymbol", Map.of()).each("name"))
          .filteredOn("geo::sum"::equals)
          .hasSize(2);
    }
  }

  @Test
  void namesWithoutDebugInformationGoToTheDemanglerInOneBatch() throws IOException {
    Tools.mock(folder, "llvm-cxxfilt", "sed 's/_Z5\\(.....\\).*/\\1<T>()/'");
    try (Editor editor = Editor.start("vscode", Map.of("llvmBinDir", folder.toString()))) {
      Buffer buffer = editor.open("a.ll", TEXT);
      assertThat(hover(buffer, TEXT.indexOf("@_ZN3geo"))).contains("geo::sum");
      assertThat(Tools.calls(folder)).isEmpty();

      assertThat(hover(buffer, TEXT.indexOf("@_Z5twice"))).contains("```text\ntwice<T>()\n```");
      Json outline = buffer.ask("documentSymbol", Map.of());
      assertThat(outline.each("name")).containsExactly("geo::sum", "twice<T>()", "other<T>()");
      assertThat(outline.at("1.detail").text()).isEqualTo("i32 (i32), @_Z5twicei");

      String dump =
          "*** IR Dump After DCEPass on _Z5otherv ***\ndefine void @_Z5otherv() {\n  ret void\n}\n";
      assertThat(editor.open("opt.log", dump).ask("documentSymbol", Map.of()).each("name"))
          .containsExactly("other<T>()");
      assertThat(Tools.calls(folder)).containsExactly("llvm-cxxfilt --no-strip-underscore");
    }
  }

  @Test
  void noDemanglerRunsInAnUntrustedWorkspace() throws IOException {
    Tools.mock(folder, "llvm-cxxfilt", "sed s/_Z/read/");
    try (Editor editor =
        Editor.start(
            "vscode", Map.of("llvmBinDir", folder.toString(), "workspaceTrusted", false))) {
      Buffer buffer = editor.open("a.ll", TEXT);
      assertThat(buffer.hover(TEXT.indexOf("@_Z5other")).exists()).isFalse();
      assertThat(buffer.ask("documentSymbol", Map.of()).each("name"))
          .containsExactly("geo::sum", "@_Z5twicei", "@_Z5otherv");
      assertThat(Tools.calls(folder)).isEmpty();
    }
  }

  @Test
  void theParametersOfAnIntrinsicHaveNamesEverywhere() throws IOException {
    try (Editor editor = Editor.start("vscode")) {
      Buffer buffer = editor.open("a.ll", TEXT);
      int flag = TEXT.indexOf("true");
      assertThat(hover(buffer, flag)).contains("zero_is_poison, an input of zero gives poison");
      assertThat(buffer.inlayHints().each("label")).containsExactly("zero_is_poison:");
      assertThat(buffer.ask("signatureHelp", flag, Map.of()).at("signatures.0.label").text())
          .endsWith(" value, i1 immarg zero_is_poison)");
      assertThat(buffer.slice(buffer.hover(TEXT.indexOf("i1 true")).at("range"))).isEqualTo("i1");
    }
  }

  private Path writeSource() throws IOException {
    return Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("a (1).cpp"), "");
  }

  private static String hover(Buffer buffer, int offset) {
    return buffer.hover(offset).at("contents.value").text();
  }
}
