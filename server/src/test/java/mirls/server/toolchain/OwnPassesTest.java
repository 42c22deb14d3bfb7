package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.PassRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** mirls's own passes on RUN lines, and what they say when they make no edit. */
class OwnPassesTest {
  private static final String FIXUP = "fixup-statepoint-caller-saved";
  private static final String FOLD =
      """
      # RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -run-pass=si-fold-operands -o - %s
      # RUN: llc -mtriple=amdgcn -mcpu=gfx900 -run-pass si-fold-operands -o - %s
      # RUN: llc -mtriple=amdgcn -mcpu=gfx900 -run-pass=si-fold-operands,machine-cse -o - %s
      ---
      name: f
      body: |
        bb.0:
          %0:vgpr_32 = COPY $vgpr0
          %1:sreg_32 = S_MOV_B32 65
          %2:vgpr_32 = V_ADD_U32_e64 %1, %0, 0, implicit $exec
          S_ENDPGM 0, implicit %2
      """;
  private static final String STORES =
      """
      @g = global [9 x i32] zeroinitializer
      define void @f(ptr %p) {
        store i32 305419896, ptr getelementptr inbounds (i8, ptr @g, i32 4)
        store i32 305419896, ptr getelementptr inbounds (i8, ptr @g, i32 8)
        ret void
      }
      """;
  private static final String STATEPOINT =
      """
      --- |
        target triple = "x86_64"
        define void @f() gc "statepoint-example" { ret void }
      ---
      name: f
      body: |
        bb.0:
          STATEPOINT 0, 0, 0, @f, 2, 0, 2, 0, 2, 1, $rbx, 2, 0, 2, 0, 2, 0, csr_64
      """;

  private static PassRun run(String text, String pass) {
    return run(text, pass, Settings.DEFAULT);
  }

  private static PassRun run(String text, String pass, Settings settings) {
    Analysis analysis = new Analysis(ParsedFile.parse(text, Language.of("", text)), settings);
    return PassChoice.run(analysis, pass, Optional.empty(), Workers.INLINE);
  }

  private static String hoisting(String options) {
    return "; RUN: opt -S -passes=consthoist " + options + " < %s\n" + STORES;
  }

  @Test
  void eachLineRunsForItsOwnCpu() {
    assertThat(run(FOLD, "RUN:1").result()).contains("V_ADD_U32_e64 65");
    assertThat(run(FOLD, "RUN:1").title()).isEqualTo("si-fold-operands on gfx1030");
    assertThat(run(FOLD, "RUN:2").message())
        .isEqualTo("si-fold-operands on gfx900 changes nothing in this file");
  }

  @Test
  void aChosenCpuHoldsForANameButNotForALine() {
    Settings chosen = Settings.DEFAULT.withTarget(new TargetSpec("", "gfx1100", ""));

    assertThat(run(FOLD, "si-fold-operands", chosen).title()).endsWith("on gfx1100");
    assertThat(run(FOLD, "RUN:2", chosen).message())
        .contains("on gfx900 changes nothing", "not for the one that you chose");
  }

  @Test
  void aNameSaysWhichOfSeveralCpusItTook() {
    assertThat(run(FOLD, "si-fold-operands").message())
        .startsWith("si-fold-operands on gfx1030: the RUN lines name gfx1030, gfx900");
  }

  @Test
  void aLineWithAnotherPassIsNotRunByHalf() {
    assertThatThrownBy(() -> run(FOLD, "RUN:3"))
        .isInstanceOf(PassRefusal.class)
        .hasMessageContaining("machine-cse', which needs your own LLVM");
  }

  @Test
  void aLineBringsItsOptions() {
    String text = hoisting("-mtriple=x86_64 -consthoist-gep");
    Settings gep = Settings.DEFAULT.withHoisting(true, GepRule.CURRENT);

    assertThat(run(text, "RUN:1").result()).contains("%mat_gep");
    assertThat(run(text, "consthoist").message())
        .endsWith("made no edit: only RUN:1 runs it with -consthoist-gep");
    assertThat(run(text, "consthoist", gep).remarks()).isEmpty();
    assertThat(run(hoisting("-mtriple=x86_64"), "RUN:1", gep).edits()).isEmpty();
  }

  @Test
  void aLineRunsOnItsOwnPartAndItsPassesInTurn() {
    String text =
        """
        ; RUN: split-file %s %t
        ; RUN: opt -mtriple=x86_64 -passes=consthoist %t/a.ll
        ; RUN: opt -mtriple=thumbv6m -passes='function(consthoist,verify,consthoist)' %t/b.ll
        ;--- a.ll
        not IR
        ;--- b.ll
        """
            + STORES
            + ";--- c.ll\n"
            + STORES;
    String once = run(hoisting("-mtriple=thumbv6m"), "consthoist").result();
    String twice = run(once, "consthoist").result();

    assertThat(twice).isNotEqualTo(once);
    assertThat(run(text, "RUN:3").result())
        .isEqualTo(text.replace("b.ll\n" + STORES, "b.ll\n" + twice.substring(twice.indexOf('@'))));
  }

  static Stream<Arguments> silences() {
    return Stream.of(
        Arguments.of(hoisting("-mtriple=mips"), "RUN:1", "no cost model for Mips"),
        Arguments.of(
            hoisting("-mtriple=x86_64 -mcpu=future"), "RUN:1", "LLVM 22 has no CPU 'future'"),
        Arguments.of(
            hoisting("-mtriple=x86_64 -pgso"),
            "RUN:1",
            "left out, as mirls does not allow it: -pgso"),
        Arguments.of(
            hoisting("-mtriple=x86_64 -float-abi=soft"),
            "RUN:1",
            "only your own LLVM has it: -float-abi=soft"),
        Arguments.of(
            hoisting("-mtriple=x86_64").replace(" < %s", "").replace("opt", "sed s/a/b/ %s | opt"),
            "RUN:1",
            "not what the line feeds it"),
        Arguments.of(
            hoisting("-mtriple=thumbv6m").replace(") {", ") noinline optnone {"),
            "consthoist",
            "@f is skipped, as it is optnone"),
        Arguments.of(
            hoisting("-mtriple=thumbv6m").replace("ret void", "br label %nowhere"),
            "consthoist",
            "@f is skipped, as its blocks"),
        Arguments.of(
            FOLD.replace("V_ADD_U32_e64", "V_NEWER"),
            "RUN:1",
            "unknown or malformed, such as V_NEWER"),
        Arguments.of(
            FOLD.replace("%0:vgpr_32 = COPY $vgpr0", "%1:sreg_32 = COPY $sgpr0"),
            "RUN:1",
            "defined twice or in parts, such as %1"),
        Arguments.of(
            STATEPOINT.replace("2, 1, $rbx", "2, 7, $rdi"),
            FIXUP,
            "statepoint 1 of @f is skipped, as it is malformed"),
        Arguments.of(
            STATEPOINT.replace("2, 0, 2, 1, $rbx", "2, 2, 2, 1, $rdi"), FIXUP, "DeoptLiveIn"),
        Arguments.of(
            STATEPOINT.replace("gc \"statepoint-example\"", ""),
            FIXUP,
            "no IR function gives it a gc strategy"));
  }

  @ParameterizedTest
  @MethodSource("silences")
  void whatWasNotLookedAtIsNotCalledUnchanged(String text, String pass, String reason) {
    assertThat(run(text, pass).message())
        .contains("made no edit", reason)
        .doesNotContain("changes nothing");
  }

  @Test
  void aSoundStatepointWithNothingToSpillIsUnchanged() {
    assertThat(run(STATEPOINT, FIXUP).message())
        .isEqualTo(FIXUP + " on x86_64 changes nothing in this file");
  }

  @Test
  void anUnknownTargetIsNamed() {
    assertThatThrownBy(() -> run(hoisting("-mtriple=toy"), "RUN:1"))
        .hasMessageContaining("mirls does not know the target 'toy'");
  }
}
