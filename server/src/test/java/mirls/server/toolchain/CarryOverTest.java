package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.features.PassRun;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Previews the first RUN line of each file in {@code carry-over}. The result must be the file's
 * {@code .after}, which {@code -DupdateGolden} rewrites, and mean what LLVM's print does.
 */
class CarryOverTest {
  private static final Path CASES = Path.of("src/test/resources/carry-over");

  @TempDir Path tools;

  static List<Path> cases() throws IOException {
    try (Stream<Path> files = Files.list(CASES)) {
      return files.filter(file -> !file.toString().endsWith(".after")).sorted().toList();
    }
  }

  private static Analysis analysis(String text) {
    return new Analysis(ParsedFile.parse(text, Language.of("", text)), Settings.DEFAULT);
  }

  private static PassRun preview(String text, Path llvm) {
    return PassChoice.run(analysis(text), "RUN:1", Optional.of(Toolchain.in(llvm)), Workers.INLINE);
  }

  private static void assertFaithful(String text, String result) throws IOException {
    Oracle oracle =
        new Oracle(Toolchain.in(Tools.llvm()), PassCommand.in(analysis(text).file()).get(0));
    ModuleInput input = ModuleInput.all(analysis(text)).get(0);
    assertThat(oracle.read(input, result)).isPresent().isEqualTo(oracle.expected(input));
    assertThat(Oracle.lostComments(text, result)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void onlyWhatThePassDidIsChanged(Path file) throws IOException {
    String text = Repository.read(file);
    Path golden = Path.of(file + ".after");

    PassRun run = preview(text, Tools.llvm());

    if (System.getProperty("updateGolden") != null) {
      Files.writeString(golden, run.result());
    }
    assertThat(run.remarks()).isEmpty();
    assertThat(run.result()).isNotEqualTo(text).isEqualTo(Repository.read(golden));
    assertFaithful(text, run.result());
    assertThat(preview(onWindows(text), Tools.llvm()).result()).isEqualTo(onWindows(run.result()));
  }

  private static String onWindows(String text) {
    return "\uFEFF" + text.stripTrailing().replace("\n", "\r\n");
  }

  /** A real LLVM that turns down any text in which a line matches. */
  private PassRun previewRejecting(String text, String line) throws IOException {
    for (String tool : List.of("llc", "opt")) {
      Tools.mock(
          tools,
          tool,
          "cat >text; if [ $(wc -l <\"$here/calls\") -gt 2 ] && grep -q '"
              + line
              + "' text; then exit 1; fi\n"
              + "exec '"
              + Tools.llvm().resolve(tool)
              + "' \"$@\" <text");
    }
    return preview(text, tools);
  }

  @Test
  void aFunctionThatIsNotConfirmedIsReprintedAlone() throws IOException {
    String text = Repository.read(CASES.resolve("own-numbers.mir"));

    PassRun run = previewRejecting(text, "bb.9");

    assertThat(run.message()).contains("on x86_64", "your text of f: that is LLVM's print");
    assertThat(run.result())
        .contains("      RET   0\n", "bb.1:", "; goes", "; stays", "# Only some");
    assertFaithful(text, run.result());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aModuleThatIsNotConfirmedIsReprintedWithItsComments(Path file) throws IOException {
    // Only a reprint of the module loses this spelling, and that type.
    String text =
        Repository.read(file).replace("name: f", "name:  f")
            + (file.toString().endsWith(".ll") ? "%spare = type {}\n" : "");

    PassRun run = previewRejecting(text, "name:  f\\|%spare");

    assertThat(run.message()).contains("the whole module is LLVM's print");
    assertThat(run.result())
        .startsWith(text.lines().findFirst().orElseThrow())
        .doesNotContain("<stdin>");
    assertFaithful(text, run.result());
  }

  /** The pass adds a PHI, and leaves the function's claim to have none. */
  @Test
  void aPrintThatLlvmCannotReadIsOwnedUpTo() throws IOException {
    String other = "---\nname: g\nbody: |\n  bb.7:\n    RET   0\n";
    String text =
        Repository.read(CASES.resolve("new-blocks.mir")).replace("noPhis: false\n", "") + other;

    PassRun run = preview(text, Tools.llvm());

    assertThat(run.message()).contains("your text of f:", "will not read the result");
    assertThat(run.result()).contains("PHI", "; onwards").endsWith(other);
  }

  @Test
  void aNewUseOfVccIsSpeltAsLlcReadsIt() throws IOException {
    String text =
        """
        # RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -run-pass=si-shrink-instructions %s -o -
        ---
        name: f
        body: |
          bb.0:
            $vgpr0 = V_CNDMASK_B32_e64 0, $vgpr1, 0, $vgpr2, $vcc_lo, implicit $exec ; shrinks
            S_ENDPGM   0, implicit $vcc_lo
        ...
        """;
    PassRun run = preview(text, Tools.llvm());
    assertThat(run.remarks()).isEmpty();
    assertThat(run.result())
        .isEqualTo(
            text.replace(
                "e64 0, $vgpr1, 0, $vgpr2, $vcc_lo, implicit $exec",
                "e32 $vgpr1, $vgpr2, implicit $vcc, implicit $exec"));
  }

  @Test
  void onlyTheLinesPartChanges() throws IOException {
    String part = "define void @f() {\n  %dead = add i8 1, 2\n  ret void\n}\n";
    String head =
        "; RUN: split-file %s %t && opt -passes=dce %t/b.ll\n;--- a.ll\n" + part + ";--- b.ll\n";

    assertThat(preview(head + part, Tools.llvm()).result())
        .isEqualTo(head + part.replace("  %dead = add i8 1, 2\n", ""));
  }
}
