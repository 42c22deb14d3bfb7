package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.server.testing.Folders;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the generator against real releases. CI does so for LLVM 19 in scripts of its own. */
class TablesCommandTest {
  @TempDir Path folder;

  @Test
  void theBundledTablesAreWhatTheGeneratorPrints() throws IOException {
    Path tables = make(22);
    for (String name : List.of("BPF.txt", "generic.txt", "intrinsics.txt")) {
      assertThat(rows(tables.resolve(name)))
          .as(name)
          .isEqualTo(rows(Folders.BUNDLED_TABLES.resolve(name)));
    }
  }

  @Test
  void withTheTablesOfAnOldReleaseAFaultIsAnErrorAgain() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.mir"), "name: f\nbody: |\n  bb.0:\n    $r0 = MOV_ri\n");
    assertThat(Invocation.of("check", "--triple=bpfel", "--llvm-version=16", file).out())
        .contains(":4:11: warning: ", "in LLVM 22; this file is for LLVM 16");
    assertThat(Invocation.of("check", "--triple=bpfel", "--tables", make(16), file).out())
        .contains(":4:11: error: ", "[mir.operand-count]");
  }

  private Path make(int release) throws IOException {
    Path bin = Tools.llvm(release);
    Tools.assume(
        Files.exists(bin.resolveSibling("include/llvm")), "needs the headers of LLVM " + release);
    Path tables = folder.resolve("tables");
    Invocation made =
        Invocation.of(
            "tables", "--llvm-config", bin.resolve("llvm-config"), "--out", tables, "bpf");
    assertThat(made.err()).doesNotContain("left out").endsWith("with 1 backend\n");
    assertThat(made.status()).isZero();
    return tables;
  }

  /** The heading names the patch release. */
  private static List<String> rows(Path table) throws IOException {
    return Files.readAllLines(table).stream().filter(line -> !line.startsWith("#")).toList();
  }
}
