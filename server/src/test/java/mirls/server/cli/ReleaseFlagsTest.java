package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.server.testing.Folders;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ReleaseFlagsTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeAFile() throws IOException {
    file = Files.writeString(folder.resolve("a.ll"), "declare void @f()\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"19", "19.1.7", "23.0.0git", "20.1.0-rc2", "19.1.7-rust-1.86.0-stable"})
  void aVersionIsWrittenAsLlvmPrintsIt(String version) {
    assertThat(Invocation.of("check", "--llvm-version=" + version, file))
        .isEqualTo(new Invocation(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"trunk", "0", "-19", "19.", "1917", "19x", "99999999999"})
  void nonsenseIsNoVersion(String version) {
    Invocation check = Invocation.of("check", "--llvm-version=" + version, file);
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("expected a version of LLVM such as 19", "'" + version + "'");
  }

  @Test
  void tablesThatCannotBeUsedAreOneMessage() throws IOException {
    Path tables = folder.resolve("tables");
    assertThat(Invocation.of("check", "--tables", tables, file, file))
        .isEqualTo(
            new Invocation(
                2, "", "mirls: cannot use the tables in " + tables + ": no such folder\n"));
    Files.createDirectory(tables);

    Files.writeString(
        tables.resolve("generic.txt"),
        Files.readString(Folders.BUNDLED_TABLES.resolve("generic.txt")).substring(0, 1000));
    Invocation explain = Invocation.of("explain", "--tables", tables, file + ":1");
    assertThat(explain.status()).isEqualTo(2);
    assertThat(explain.err()).hasLineCount(1).contains("generic.txt");
  }

  @Test
  void theTablesOfAForkAreUsed() throws IOException {
    Path tables = Folders.tables(folder.resolve("tables"), "NOOPWr", "NOOPa");
    Path mir =
        Files.writeString(folder.resolve("a.mir"), "name: f\nbody: |\n  bb.0:\n    NOOPa $ax\n");
    assertThat(Invocation.of("check", "--triple=x86_64", mir).out()).contains("mir.unknown-opcode");
    assertThat(Invocation.of("check", "--triple=x86_64", "--tables", tables, mir))
        .isEqualTo(new Invocation(0, "", ""));
  }

  @Test
  void eachFileHasTheReleaseOfItsCheckoutUnlessAFlagTellsAnother() throws IOException {
    Path old =
        Folders.write(Folders.checkout(folder.resolve("old"), 16).resolve("llvm/test/a.ll"), "");
    Path link = Files.createSymbolicLink(folder.resolve("link.ll"), old);
    AnalysisOptions options = new AnalysisOptions();
    LlvmOption none = new LlvmOption();
    assertThat(Stream.of(old, link, file).map(it -> release(options, none, it)))
        .containsExactly(16, 16, 22);

    LlvmOption llvm = new LlvmOption();
    Path tools = Tools.mock(folder.resolve("bin"), "llc", "true");
    Files.writeString(
        tools.resolve("version"), "echo 'LLVM (http://llvm.org/):\n  LLVM version 23.0.0git'");
    llvm.folder = tools.toString();
    assertThat(Stream.of(old, file).map(it -> release(options, llvm, it))).containsExactly(23, 23);
    assertThat(Tools.versionCalls(tools)).isEqualTo(1);
    assertThat(
            release(
                CommandLine.populateCommand(new AnalysisOptions(), "--llvm-version=20"), llvm, old))
        .isEqualTo(20);
  }

  private static int release(AnalysisOptions options, LlvmOption llvm, Path path) {
    return options
        .analyse(path.toString(), ParsedFile.parse("", Language.IR), llvm)
        .release()
        .major();
  }

  @Test
  void aMistypedTargetIsToldOnceOnStandardError() {
    assertThat(
            Invocation.of(
                "check", "--triple=x86_64", "--cpu=skylaek", "--attrs=+avx2,-sse42", file, file))
        .isEqualTo(
            new Invocation(
                0,
                "",
                """
                mirls: the tables of LLVM 22 have no CPU 'skylaek' for X86; did you mean 'skylake'?
                mirls: the tables of LLVM 22 have no feature 'sse42' for X86; did you mean 'sse2', 'sse4.2' or 'sse4a'?
                """));
    assertThat(Invocation.of("run", "consthoist", "--triple=risv64", file).err())
        .contains("did you mean 'riscv64'?");
  }

  @Test
  void aFunctionsOwnCpuIsSaidToWin() throws IOException {
    Files.writeString(
        file,
        "target triple = \"x86_64\"\ndefine void @f() \"target-cpu\"=\"znver3\" {\n  ret void\n}\n");
    assertThat(Invocation.of("check", "--cpu=skylake", file))
        .isEqualTo(
            new Invocation(
                0,
                "",
                "mirls: "
                    + file
                    + ": the \"target-cpu\" of @f, 'znver3', wins over the chosen CPU 'skylake'\n"));
  }

  @Test
  void aPassRunsWithoutErrorsOnWhatTheUsersLlvmAccepts() throws IOException {
    Files.writeString(file, "target triple = \"x86_64\"\n@g = global ptr @gone\n");
    assertThat(Invocation.of("run", "consthoist", file).status()).isEqualTo(1);
    Path tools = Tools.mock(folder.resolve("bin"), "llvm-as", "true");
    assertThat(Invocation.of("run", "consthoist", "--llvm-bin-dir", tools, file).status()).isZero();
  }
}
