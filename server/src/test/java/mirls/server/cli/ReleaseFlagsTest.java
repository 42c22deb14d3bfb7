package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    Path bundled = Repository.ROOT.resolve("passes/src/main/resources/mirls/passes/tables");
    Files.writeString(
        tables.resolve("generic.txt"),
        Files.readString(bundled.resolve("generic.txt")).substring(0, 1000));
    Invocation explain = Invocation.of("explain", "--tables", tables, file + ":1");
    assertThat(explain.status()).isEqualTo(2);
    assertThat(explain.err()).hasLineCount(1).contains("generic.txt");
  }
}
