package mirls.server.cli;

import static mirls.server.testing.LitTests.FAILING;
import static mirls.server.testing.LitTests.PASSING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.server.testing.Folders;
import mirls.server.testing.Json;
import mirls.server.testing.LitTests;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With the real lit. The timeout only keeps a fault from hanging the build. */
@Timeout(600)
class TestCommandTest {
  @TempDir Path folder;
  private Path llvm;

  @BeforeEach
  void findLlvm() throws IOException {
    llvm = LitTests.llvm();
  }

  @Test
  void aFolderGivesAReportAndStaysAsItWas() throws IOException {
    Path failing = write("a.ll", FAILING);
    Path passing = write("b.ll", PASSING);
    write("plain.ll", "@g = global i8 0\n");
    write("Inputs/c.ll", FAILING);
    Invocation run = Invocation.of("test", "--llvm-bin-dir=" + llvm, folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("FAIL: " + failing + "\n" + failing + ":3:3: error: CHECK-NEXT: expected")
        .contains("; the output has: ret i32 3\n", ">   5 |  ret i32 3\n")
        .endsWith("PASS: " + passing + "\n2 tests: 1 pass, 1 fail\n");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("a.ll", "b.ll", "plain.ll", "Inputs");
    assertThat(Invocation.of("test", "--llvm-bin-dir=" + llvm, passing).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "REQUIRES: x86-registered-target && amdgpu-registered-target && riscv-registered-target, true, pass",
    "REQUIRES: default_triple && object-emission && shell && target={{.+}}, true, pass",
    "REQUIRES: toy-registered-target, true, unsupported",
    "REQUIRES: asserts, false, unsupported",
    "UNSUPPORTED: system-linux, false, unsupported",
    "XFAIL: *, false, xfail",
    "XFAIL: *, true, xpass",
    "XFAIL: target=toy{{.*}}, false, fail"
  })
  void conditionsHold(String line, boolean passes, String status) throws IOException {
    Json result = run(write("a.ll", (passes ? PASSING : FAILING) + "; " + line + "\n"));
    assertThat(result.at("status").text()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "RUN: opt -passes=dcee %s | FileCheck %s ~ fail ~ unknown pass name 'dcee'",
        "RUN: llvm-as %s -o %t --no-such-flag ~ fail ~ Unknown command line argument",
        "RUN: echo x | llvm-as -o %t ~ fail ~ expected top-level entity",
        "RUN: no-such-tool ~ fail ~ not found",
        "RUN: not true ~ fail ~ the command failed with status 1",
        "RUN: echo ( ~ fail ~ syntax error",
        "RUN: opt -S %s | FileCheck %s --check-prefix=NONE ~ fail ~ no check strings found",
        "RUN: opt -S %s | FileCheck %s --check-prefix=CHECK-LABEL --implicit-check-not=ret ~ fail ~ ret i32 %sum",
        "REDEFINE: %{unknown} = 1 ~ unresolved ~ %{unknown}",
        "XFAIL: * ~ xpass ~ expected to fail"
      })
  void aFaultOfACommandLandsOnItsLine(String line, String status, String words) throws IOException {
    Json result = run(write("a.ll", PASSING + "; " + line + "\n; RUN: true\n"));
    assertThat(result.at("status").text()).isEqualTo(status);
    assertThat(result.at("failures").each("line")).as("%s", result).containsExactly("8");
    assertThat(result.at("failures.0.message").text() + result.at("failures.0.actual").text())
        .contains(words);
  }

  @Test
  void eachFailingCheckOfAPartIsPlaced() throws IOException {
    String parts =
        """
        ; RUN: split-file %s %t
        ; RUN: opt -S %t/a.ll | FileCheck %t/a.ll
        ;--- a.ll
        ; CHECK-LABEL: @a =
        ; CHECK-NOT: i8
        ; CHECK-LABEL: @b =
        ; CHECK-SAME: i32
        @a = global i8 0
        @b = global i16 0
        """;
    Json failures = run(write("a.ll", parts)).at("failures");
    assertThat(failures.each("line")).containsExactly("5", "7");
    assertThat(failures.each("actual")).containsExactly("@a = global i8 0", "@b = global i16 0");
    assertThat(failures.at("0.message").text()).endsWith("(RUN at line 2)");
  }

  @Test
  void oddPathsAndEncodingsWork() throws IOException {
    String name = "it's a $(test); x/-a b.ll";
    write(name + ".txt", "beside\n");
    write("it's a $(test); x/Inputs/in.txt", "input\n");
    String text =
        "; RUN: grep input %S/Inputs/in.txt && grep input %p/Inputs/in.txt && grep beside %s.txt\n"
            + "; RUN: %llc_dwarf %s -o /dev/null && %python -c pass\n; caf\u00e9\n"
            + FAILING;
    Path file = folder.resolve(name);
    Files.write(file, text.replace("\n", "\r\n").getBytes(StandardCharsets.ISO_8859_1));
    Json result = run(file);
    assertThat(result.at("failures").each("line")).as("%s", result).containsExactly("6");
    assertThat(result.at("failures.0.endColumn").integer()).isEqualTo(26);
    Path marked = write("b.ll", "\uFEFF; RUN: echo b | FileCheck %s\n; CHECK: \u00fc\n");
    assertThat(run(marked).at("failures").each("line")).containsExactly("2");
  }

  @Test
  void theConfigurationOfAFolderCounts() throws IOException {
    Path file = write("a.ll", FAILING);
    write("lit.local.cfg", "config.unsupported = 'X86' in config.root.targets\nconfig.unknown\n");
    Json result = run(file);
    assertThat(result.at("status").text()).isEqualTo("unsupported");
    assertThat(result.at("notes.0").text()).contains("lit.local.cfg was not read to its end");
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 19})
  void anOlderLitServes(int major) throws IOException {
    llvm = Tools.llvm(major);
    Assumptions.assumeTrue(Files.exists(llvm.resolve("FileCheck")), "needs that LLVM's test tools");
    assertThat(run(write("a.ll", FAILING)).at("failures").each("line")).containsExactly("3");
    assertThat(run(write("b.ll", PASSING + "; RUN: false\n")).at("failures").each("line"))
        .containsExactly("8");
  }

  @Test
  void aCheckoutsTestRunsInItsBuildsSuite() throws IOException {
    Path bin = Folders.checkout(folder, 22).resolve("build/bin");
    Tools.mock(bin, "llvm-lit", "exec '" + llvm.resolve("lit") + "' \"$@\"");
    for (String tool : List.of("llc", "opt", "FileCheck")) {
      Files.createSymbolicLink(bin.resolve(tool), llvm.resolve(tool));
    }
    Path suite =
        write(
            "llvm/test/lit.cfg.py",
            """
            import lit.formats
            config.name, config.suffixes = "suite", [".ll"]
            config.test_format = lit.formats.ShTest(False)
            config.substitutions.append(("%own", "true"))
            """);
    Path file = write("llvm/test/a.ll", "; RUN: %own\n" + FAILING);
    Json result = Json.parse(Invocation.of("test", "--format=json", file).out());
    assertThat(result.at("failures").each("line")).as("%s", result).containsExactly("4");
    assertThat(result.at("failures.0.actual").text()).isEqualTo("ret i32 3");
    assertThat(result.at("notes").items()).isEmpty();

    Files.writeString(suite, "lit_config.fatal('this build is of another checkout')\n");
    Invocation outside = Invocation.of("test", write("llvm/test/b.ll", PASSING));
    assertThat(outside.out()).contains("PASS", "outside the build's suite", "of another checkout");
  }

  @Test
  void noProcessOutlivesATestThatEnds() throws IOException, InterruptedException {
    Path ids = write("ids", "");
    Json result = run(write("a.ll", LitTests.withSleepers(ids, "true")));
    assertThat(result.at("status").text()).as("%s", result).isEqualTo("pass");
    assertThat(LitTests.sleepers(ids)).isEmpty();
  }

  @Test
  void aTestIsStoppedAtItsLimit() throws IOException {
    Path file = write("a.ll", "\n; RUN: sleep 600\n");
    Invocation run = Invocation.of("test", "--llvm-bin-dir=" + llvm, "--timeout=1", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("TIMEOUT", ":2:3: error: the test was stopped", "in 1 second");
  }

  @Test
  void updatedChecksAreADiff() throws IOException {
    LitTests.checkoutWithScript(folder);
    String text = "\uFEFF" + FAILING.replace("\n", "\r\n");
    Path file = write("llvm/test/a b.ll", text);
    Invocation update = update(file);
    assertThat(update.out().lines().filter(line -> line.matches("[-+];.*")))
        .containsExactly("-; CHECK-NEXT:   ret i32 4", "+; CHECK-NEXT:   ret i32 3");
    assertThat(Files.readString(file)).isEqualTo(text);
    assertThat(update(write("b.ll", PASSING)).err()).contains("changes nothing");
    assertThat(update(write("c.ll", FAILING + "oops\n")).err())
        .contains("update_test_checks.py failed", "expected top-level entity");
  }

  @ParameterizedTest
  @CsvSource({
    "NOTE: Assertions have been autogenerated by ../../update_my_test_checks.py, llvm/utils/update_my_test_checks.py",
    "RUN: llc -run-pass=none %s | FileCheck %s, update_mir_test_checks.py",
    "RUN: llc %s | FileCheck %s, update_llc_test_checks.py",
    "RUN: opt -passes='print<loops>' %s | FileCheck %s, update_analyze_test_checks.py",
    "RUN: llc %s, no script fits"
  })
  void theScriptIsChosenByTheNoteOrTheRunLine(String line, String named) throws IOException {
    Folders.checkout(folder, 22);
    Invocation update = update(write("a.ll", "; " + line + "\n"));
    assertThat(update.status()).isEqualTo(2);
    assertThat(update.err()).contains(named);
  }

  @Test
  void aWrongCallIsNamed() throws IOException {
    Path file = write("a.ll", PASSING);
    String own = "--llvm-bin-dir=" + llvm;
    assertRefused("name its bin folder with --llvm-bin-dir", "test", file);
    assertRefused("there is no llc or opt in", "test", "--llvm-bin-dir=" + folder, file);
    assertRefused("no such file", "test", own, folder.resolve("none.ll"));
    assertRefused("above 0", "test", own, "--timeout=0", file);
    assertRefused("with a RUN line", "test", own, Files.createDirectory(folder.resolve("empty")));
    assertRefused("this file is in none", "test", own, "--update-checks", file);
    assertThat(run(write("b.ll", "")).at("failures.0.message").text()).contains("no 'RUN:' line");
  }

  private static void assertRefused(String words, Object... arguments) {
    Invocation run = Invocation.of(arguments);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words).hasLineCount(1);
  }

  private Invocation update(Path file) {
    return Invocation.of("test", "--llvm-bin-dir=" + llvm, "--update-checks", file);
  }

  private Json run(Path file) {
    Invocation run = Invocation.of("test", "--llvm-bin-dir=" + llvm, "--format=json", file);
    assertThat(run.err()).isEmpty();
    Json result = Json.parse(run.out());
    assertThat(run.status()).isEqualTo(result.at("failed").text().equals("true") ? 1 : 0);
    return result;
  }

  private Path write(String name, String text) throws IOException {
    return Folders.write(folder.resolve(name), text);
  }
}
