package mirls.passes.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.check.Fix;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YardstickTest {
  private static String function(String options, String... lines) {
    return "# RUN: llc "
        + options
        + " %s\nname: f\nbody: |\n  bb.0:\n    "
        + String.join("\n    ", lines)
        + "\n";
  }

  private static Checked x86(Settings settings, String... lines) {
    return Checked.of(function("-mtriple=x86_64", lines), Language.MIR, settings);
  }

  @Test
  void whatRestsOnOtherTablesIsAWarningThatNamesBoth() {
    String asIn19 = "$rax = BSR64rr $rcx, implicit-def $eflags";
    assertThat(x86(Settings.DEFAULT, asIn19).faults()).singleElement().matches(Diagnostic::isError);
    assertThat(x86(Releases.stating(19), asIn19).faults())
        .singleElement()
        .matches(Diagnostic::isDoubt)
        .extracting(Diagnostic::message)
        .asString()
        .endsWith("(in LLVM 22; this file is for LLVM 19)");
  }

  @Test
  void whatEveryReleaseRejectsStaysAnError() {
    assertThat(x86(Releases.stating(19), "JMP_1 %bb.7").faults())
        .singleElement()
        .matches(Diagnostic::isError);
  }

  @Test
  void theFixOfADoubtIsNotPreferred() {
    for (int release : List.of(19, 22)) {
      Checked checked = x86(Releases.stating(release), "$eax = MOV32r0");
      assertThat(checked.fixesOf(checked.faults().get(0)))
          .singleElement()
          .extracting(Fix::isPreferred)
          .isEqualTo(release == 22);
    }
  }

  @Test
  void aNumberedSubregisterIsNeitherDecodedNorRenamed() {
    String line = "%1:gr64 = SUBREG_TO_REG 0, $eax, 6";
    Checked same = x86(Settings.DEFAULT, line);
    Checked other = x86(Releases.stating(19), line);
    int offset = same.source().content().lastIndexOf("6");
    assertThat(same.hoverAt(offset)).contains("sub_32bit");
    assertThat(same.assistsAt(offset)).isNotEmpty();
    assertThat(other.hoverAt(offset)).isEqualTo("operand 3: subregister index");
    assertThat(other.assistsAt(offset)).isEmpty();
  }

  @Test
  void operandsThatTheTablesDoNotDescribeGetNoRoles() {
    Checked checked =
        x86(
            Releases.stating(19),
            "$rax = BSR64rm $rcx, 1, $noreg, 8, $noreg, implicit-def $eflags");
    String text = checked.source().content();
    assertThat(checked.hoverAt(text.indexOf("1, "))).isEqualTo("operand 2: immediate");
    assertThat(checked.hoverAt(text.indexOf("BSR")))
        .isEqualTo("Its operands are not those that it has in LLVM 22; this file is for LLVM 19.");
  }

  @Test
  void aTripleThatTheTablesLackIsNamedAndTheBackendInferred() {
    Checked checked =
        Checked.of(function("-mtriple=myarch-elf", "$eax = MOV32ri 1, 2"), Language.MIR);
    assertThat(checked.faults())
        .noneMatch(Diagnostic::isError)
        .satisfiesExactly(
            triple -> {
              assertThat(checked.source().slice(triple.span())).isEqualTo("-mtriple=myarch-elf");
              assertThat(triple.message())
                  .contains("no backend for 'myarch-elf'", "look like X86's");
            },
            count ->
                assertThat(count.message())
                    .contains("MOV32ri takes 2", "this file is for 'myarch-elf'"));
    assertThat(checked.analysis().targets().get(0).triple()).isEqualTo("myarch-elf");
  }

  @Test
  void foldsUnderANewerTripleAsUnderItsCpuAndSaysWhosePassItIs() {
    String[] body = {
      "%0:vgpr_32 = IMPLICIT_DEF",
      "%1:sreg_32 = S_MOV_B32 1234",
      "%2:vgpr_32 = V_ADD_U32_e64 %0, %1, 0, implicit $exec",
      "S_WAITCNT .Vmcnt_0",
      "S_ENDPGM 0, implicit %2"
    };
    Checked gfx9 = Checked.of(function("-mtriple=amdgpu9.00", body), Language.MIR);
    Checked gfx10 = Checked.of(function("-mtriple=amdgpu10.30", body), Language.MIR);
    // Only from gfx10 on does this encoding take a literal.
    assertThat(gfx9.afterPass("si-fold-operands")).isEqualTo(gfx9.source().content());
    assertThat(gfx10.afterPass("si-fold-operands"))
        .contains("%0, 1234, 0", ".Vmcnt_0")
        .doesNotContain("S_MOV_B32");
    assertThat(gfx10.analysis().run("si-fold-operands", Workers.INLINE).omissions())
        .containsExactly("this is the pass of LLVM 22, and the file is for LLVM 23");
  }

  @ParameterizedTest
  @CsvSource({
    "amdgpu9.0a-amd-amdhsa, gfx90a",
    "amdgpu12.50s, gfx1250",
    "amdgpu10.3, gfx10-3-generic",
    "amdgpu11, gfx11-generic",
    "amdgpu8, ''",
    "amdgpu, ''"
  })
  void aNewerTripleNamesItsCpu(String triple, String cpu) {
    Checked checked =
        Checked.of(
            function("-mtriple=" + triple, "S_NOP 0, 1"), Language.MIR, Releases.stating(23));
    assertThat(checked.analysis().targets()).containsExactly(new TargetSpec(triple, cpu, ""));
    assertThat(checked.faults())
        .extracting(Diagnostic::code)
        .containsExactly(Code.MIR_OPERAND_COUNT);
  }

  @ParameterizedTest
  @CsvSource({
    "gfx90a, +xnack, core2, ''",
    "znver3, '+xnack,+bmi', znver3, +bmi",
    "my-own, +mine, my-own, +mine"
  })
  void aChosenProcessorAppliesOnlyToItsBackend(
      String cpu, String attrs, String usedCpu, String usedAttrs) {
    Settings settings = Settings.DEFAULT.withTarget(new TargetSpec("", cpu, attrs));
    assertThat(
            Checked.of(function("-mtriple=x86_64 -mcpu=core2", "RET 0"), Language.MIR, settings)
                .analysis()
                .targets())
        .containsExactly(new TargetSpec("x86_64", usedCpu, usedAttrs));
  }
}
