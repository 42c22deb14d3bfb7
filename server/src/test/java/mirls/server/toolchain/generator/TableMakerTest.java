package mirls.server.toolchain.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mirls.grammar.text.Workers;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.PassNames;
import mirls.server.testing.Folders;
import mirls.server.testing.Tools;
import mirls.server.toolchain.ToolFailure;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts stand in for the LLVM of a fork, for its compiler and for the generator. */
class TableMakerTest {
  private final List<String> said = new ArrayList<>();
  private Path bin;
  private Path out;

  @BeforeEach
  void setUpAFork(@TempDir Path folder) throws IOException {
    bin = folder.resolve("a fork/bin");
    out = folder.resolve("tables");
    Folders.write(bin.resolve("include/llvm/Target/Target.td"), "");
    release("23.0.0git");
    Tools.mock(bin, "llvm-tblgen", "echo {}");
    Tools.mock(
        bin,
        "llvm-config",
        """
        case $1 in
          --cxxflags) echo "-I$here/include -std=c++17" ;;
          --targets-built) echo Toy Other Headless ;;
          --components) echo core toycodegen othercodegen ;;
          --bindir | --libdir | --obj-root) echo "$here" ;;
          *) echo -lLLVM ;;
        esac
        """);
    compiler("true");
    generator("true");
  }

  @Test
  void aBackendThatMirlsNeverHeardOfGetsATable() {
    make();
    assertThat(LlvmTables.in(out)).hasToString("LLVM 23");
    assertThat(LlvmTables.in(out).backends()).containsExactly("Other", "Toy");
    assertThat(said)
        .containsExactly(
            "[1/4] compiling the generator against LLVM 23.0.0git",
            "[2/4] Toy",
            "[3/4] Other",
            "[4/4] intrinsics and generic opcodes",
            out + " has the tables of LLVM 23.0.0git, with 2 backends");
  }

  @Test
  void aPartThatDoesNotBuildIsLeftOut() throws IOException {
    compiler("case $* in *Reserved.h*) echo 'Reserved.h:3: error: no member' >&2; exit 1; esac");
    make("toy");
    assertThat(said)
        .contains(
            "left out reserved registers, as c++ failed with status 1: Reserved.h:3: error: no member");
    assertThat(out.resolve("Toy.txt")).content().contains("\nparts noneSaved,Branches,Costs\n");
    assertThat(out.resolve("intrinsics.txt")).content().contains("\nparts noneSignatures\n");
  }

  @Test
  void aPartThatCrashesIsLeftOutOfThatBackendAlone() throws IOException {
    generator("case \"$2 $5\" in 'Toy Reserved'*) exit 139; esac");
    make();
    assertThat(said)
        .contains("Toy: left out reserved registers, as the generator crashed with status 139");
    assertThat(out.resolve("Toy.txt")).content().contains("\nparts noneSaved,Branches,Costs\n");
    assertThat(out.resolve("Other.txt"))
        .content()
        .contains("\nparts noneReserved,Saved,Branches,Costs\n");
  }

  @Test
  void passNamesSayTheirBackendsAndGoWhenTheyCannotBeMade() throws IOException {
    generator(
        "if [ $1 = passes ]; then echo legacy sink Sinks; echo \"legacy a$2 Of $2\"; exit; fi");
    make();
    PassNames names = LlvmTables.in(out).passNames().orElseThrow();
    assertThat(names.legacy())
        .containsEntry("sink", new PassNames.Pass("Sinks", List.of(), List.of()))
        .containsEntry("aToy", new PassNames.Pass("Of Toy", List.of("Toy"), List.of()));
    assertThat(names.coversLegacy("Toy")).isTrue();
    assertThat(names.coversPipeline("Toy")).isFalse();

    generator("[ $1 != passes ] || exit 1");
    make();
    assertThat(said)
        .contains("left out the names of passes, as the generator failed with status 1");
    assertThat(LlvmTables.in(out).passNames()).isEmpty();
  }

  @Test
  void aBackendThatFailsIsLeftOutUnlessItIsNamed() throws IOException {
    generator("[ \"$1 $2\" != 'backend Toy' ] || exit 1");
    assertThatThrownBy(() -> make("Toy", "Other")).hasMessageStartingWith("Toy gets no table");
    assertThat(out).doesNotExist();
    make();
    assertThat(LlvmTables.in(out).backends()).containsExactly("Other");
    assertThat(said).contains("left out Toy, as the generator failed with status 1");
  }

  @Test
  void tablesOfTheSameReleaseStayAndStaleOnesGo() throws IOException {
    Path notes = Folders.write(out.resolve("X86.txt"), "my notes\n");
    make("Toy");
    make("Other");
    assertThat(LlvmTables.in(out).backends()).containsExactly("Other", "Toy");
    release("24.0.0git");
    make("Other");
    assertThat(LlvmTables.in(out).backends()).containsExactly("Other");
    assertThat(said).contains("removed the stale tables of Toy");
    assertThat(notes).hasContent("my notes");
  }

  @Test
  void aFailedBuildLeavesTheTablesAsTheyWere() throws IOException {
    make();
    release("24.0.0git");
    compiler("echo 'main.cpp:1: error: too new' >&2; exit 1");
    assertThatThrownBy(this::make)
        .isInstanceOf(ToolFailure.class)
        .hasMessageContainingAll("does not build against LLVM 24.0.0git", "error: too new");
    assertThat(LlvmTables.in(out)).hasToString("LLVM 23");
  }

  @Test
  void aFileThatIsNoTableIsNeverReplaced() throws IOException {
    Path notes = Folders.write(out.resolve("Toy.txt"), "my notes\n");
    assertThatThrownBy(this::make).hasMessageContaining("Toy.txt is no table");
    assertThat(notes).hasContent("my notes");
  }

  @Test
  void eachMistakeIsNamed() throws IOException {
    assertThatThrownBy(() -> make("Tyo"))
        .hasMessage("LLVM 23.0.0git has no backend 'Tyo': expected Other or Toy");
    Files.delete(bin.resolve("c++"));
    assertThatThrownBy(this::make).hasMessageEndingWith("which is no program");
    compiler("true");
    Files.delete(bin.resolve("include/llvm/Target/Target.td"));
    assertThatThrownBy(this::make).hasMessageContaining("has no headers");
    release("GNU bash");
    assertThatThrownBy(this::make).hasMessageContaining("is no llvm-config");
    Files.delete(bin.resolve("llvm-config"));
    assertThatThrownBy(this::make).hasMessageContaining("is no program: name the llvm-config");
  }

  private void make(String... backends) {
    new TableMaker(Map.of("CXX", bin.resolve("c++").toString()), said::add, Workers.INLINE)
        .make(bin.resolve("llvm-config").toString(), List.of(backends), out);
  }

  private void release(String version) throws IOException {
    Folders.write(bin.resolve("version"), "echo " + version);
  }

  private void compiler(String first) throws IOException {
    Tools.mock(bin, "c++", first + "\n[ \"$1\" = -c ] || cp \"$here/generator\" \"$3\"");
  }

  private void generator(String first) throws IOException {
    Tools.mock(
        bin,
        "generator",
        first
            + """

            case $1 in
              architectures) echo "$2-arch" ;;
              triples) echo "triple $3/ $3 - - - e" ;;
              intrinsics) echo "parts none$2" ;;
              *) echo "parts none$5" ;;
            esac
            """);
  }
}
