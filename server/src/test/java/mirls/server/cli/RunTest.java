package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole passes and the user's LLVM, on the command line. */
class RunTest {
  private static final String FIXUP = "fixup-statepoint-caller-saved";
  private static final String BROKEN = Repository.example("statepoint.mir").replace("$rbx", "$rdi");
  private static final String VALID = BROKEN.replace("2, 0, 1, 0,", "2, 0, 2, 0,");
  private static final String DEAD =
      "; RUN: opt -S -passes=dce < %s | FileCheck %s\ndefine i32 @f(i32 %x) {\n    %dead = add i32 %x,   1 ; unused\n    ret i32 %x\n}\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<String> changes(Invocation run) {
    assertThat(run.err()).isEmpty();
    return run.out().lines().skip(2).filter(line -> line.matches("[-+].*")).toList();
  }

  @Test
  void tidyIsAFilterThatSaysWhatItLeaves() {
    String text = "name: f\nselected: false\nbody: |\n  bb.2:\n";
    String failing = "# RUN: not llc %s\n" + text;

    assertThat(Invocation.fed(text, "run", "tidy", "-"))
        .isEqualTo(new Invocation(0, "name: f\nbody: |\n  bb.0:\n", ""));
    assertThat(Invocation.fed(text, "run", "renumber-blocks", "--diff", "-").out())
        .contains("-  bb.2:\n+  bb.0:\n", " selected: false");
    assertThat(Invocation.fed(failing, "run", "tidy", "-"))
        .matches(it -> it.out().equals(failing) && it.err().contains("expects an error"));
    assertThat(Invocation.fed(text + "    = =\n", "run", "tidy", "-"))
        .matches(it -> it.status() == 1 && it.out().isEmpty() && it.err().contains("stdin:5:"));
    assertThat(Invocation.fed("", "run", "tidy", "-"))
        .isEqualTo(new Invocation(2, "", "mirls: tidy: expected Machine IR\n"));
  }

  @Test
  void aPassKeepsWhatItDoesNotChange() throws IOException {
    Path file = write("a.mir", VALID.replace("\n", "\r\n"));
    Invocation run = Invocation.of("run", FIXUP, file);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("# A call at which")
        .contains("MOV64mr %stack.0", "$rdi = MOV64rm")
        .doesNotContainPattern("[^\r]\n");
    assertThat(changes(Invocation.of("run", FIXUP, "--diff", file)))
        .anyMatch(line -> line.startsWith("-    $rdi = STATEPOINT"))
        .anyMatch(line -> line.startsWith("+    MOV64mr"))
        .noneMatch(line -> line.contains("RET"));
  }

  @Test
  void onlyASyntaxErrorKeepsAPassFromRunning() throws IOException {
    Invocation wrong =
        Invocation.of("run", FIXUP, write("a.mir", VALID.replace("RET 0, $rdi", "JMP_1 %bb.9")));
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.err()).contains("error:");
    assertThat(wrong.out()).contains("MOV64mr");
    Invocation unread =
        Invocation.of("run", FIXUP, write("a.mir", VALID.replace("RET 0,", "RET 0,,")));
    assertThat(unread.status()).isEqualTo(1);
    assertThat(unread.err()).contains("[syntax.");
    assertThat(unread.out()).isEmpty();
  }

  @Test
  void hoistingTakesItsRuleFromAFlag() {
    Path file = Repository.ROOT.resolve("examples/hoist.ll");
    assertThat(Invocation.of("run", "consthoist", file).out()).contains("bitcast i32 305419896");
    assertThat(Invocation.of("check", file).out()).doesNotContain("warning");
    assertThat(Invocation.of("check", "--gep-rule=none", file).out())
        .contains("[hoist.struct-index]");

    Invocation wrong = Invocation.of("check", "--gep-rule=all", file);
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err()).contains("expected current, first-last or none");
  }

  @Test
  void anUnknownPassNeedsLlvm() throws IOException {
    Invocation run = Invocation.of("run", "licm", write("a.ll", DEAD));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("mirls: unknown pass 'licm'").contains("--llvm-bin-dir");
    Invocation nobodys =
        Invocation.of("run", "--llvm-bin-dir", Tools.llvm(), "absent", folder.resolve("a.ll"));
    assertThat(nobodys.status()).isEqualTo(2);
    assertThat(nobodys.err()).hasLineCount(1).contains("unknown pass name 'absent'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dce", "llvm:dce", "RUN:1"})
  void aDiffOfLlvmShowsOnlyWhatThePassDid(String pass) throws IOException {
    assertThat(
            changes(
                Invocation.of(
                    "run", "--llvm-bin-dir", Tools.llvm(), pass, "--diff", write("a.ll", DEAD))))
        .containsExactly("-    %dead = add i32 %x,   1 ; unused", "+    ; unused");
  }

  @Test
  void llvmSeesTheBytesOfAFileThatIsNotUtf8() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.ll"),
            DEAD + "@s = constant [1 x i8] c\"é\"\n",
            StandardCharsets.ISO_8859_1);

    Invocation run = Invocation.of("run", "--llvm-bin-dir", Tools.llvm(), "dce", file);

    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("@s = constant [1 x i8]").doesNotContain("%dead");
  }

  @Test
  void aRunLineNeedsNoLlvmForAPassOfOurOwn() throws IOException {
    Path file =
        write(
            "a.mir",
            "# RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -run-pass=si-fold-operands %s\n"
                + Repository.example("fold.mir"));

    assertThat(Invocation.of("run", "RUN:1", file).out()).contains("V_ADD_U32_e64 65");
    assertThat(changes(Invocation.of("run", "RUN:2", "--diff", file)))
        .isNotEmpty()
        .noneMatch(line -> line.contains("V_ADD_U32"));
    assertThat(Invocation.of("run", "si-fold-operands", file).err())
        .startsWith("mirls: si-fold-operands on gfx1030: the RUN lines name");
  }

  @Test
  void llvmRunsAMachinePass() throws IOException {
    Invocation run =
        Invocation.of(
            "run", "--llvm-bin-dir", Tools.llvm(), "llvm:" + FIXUP, write("a.mir", VALID));
    assertThat(run.out())
        .startsWith("# A call at which")
        .contains("MOV64mr %stack.0")
        .doesNotContain("<stdin>");
  }

  @Test
  void checkAddsWhatLlvmSays() throws IOException {
    Path tools =
        Tools.mock(
            folder.resolve("my llvm"),
            "llvm-as",
            "echo 'llvm-as: <stdin>:4:5: error: too early' >&2; exit 1");
    Invocation check = Invocation.of("check", "--llvm-bin-dir", tools, write("a.ll", DEAD));
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains("a.ll:4:5: error: too early [llvm.parse]");
  }

  @Test
  void aMissingToolIsToldOnceAndOurFindingsStay() throws IOException {
    Invocation check =
        Invocation.of(
            "check", "--llvm-bin-dir", folder, write("a.mir", BROKEN), write("b.mir", VALID));
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).hasLineCount(1).contains("there is no llc in");
    assertThat(check.out()).contains("[statepoint.constant-tag]");
  }
}
