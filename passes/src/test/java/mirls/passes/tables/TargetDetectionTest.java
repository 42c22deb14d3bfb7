package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.IrModule;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetDetectionTest {
  private static final String RISCV = "target triple = \"riscv64-linux\"\n";

  @Test
  void eachDistinctRunLineIsATarget() {
    String text =
        """
        ; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s | FileCheck -mcpu=other %s
        ; RUN: not --crash llc --mtriple amdgcn \\
        ; RUN:   --mcpu gfx1030 -mattr=+a -mattr=-b < %s
        ; RUN: llc -O0 -mtriple=amdgcn -mcpu=gfx900 < %s
        """;
    assertThat(detect(text, Language.IR, TargetSpec.UNSPECIFIED))
        .containsExactly(
            new TargetSpec("amdgcn", "gfx900", ""), new TargetSpec("amdgcn", "gfx1030", "+a,-b"));
  }

  @Test
  void theSettingBeatsTheRunLineWhichBeatsTheModule() {
    String text = "; RUN: opt -march=x86-64 -mcpu=atom %s\n" + RISCV;
    assertThat(detect(RISCV, Language.IR, TargetSpec.UNSPECIFIED))
        .containsExactly(new TargetSpec("riscv64-linux", "", ""));
    assertThat(detect(text, Language.IR, TargetSpec.UNSPECIFIED))
        .containsExactly(new TargetSpec("x86_64-linux", "atom", ""));
    assertThat(detect(text, Language.IR, new TargetSpec("", "znver2", "")))
        .containsExactly(new TargetSpec("x86_64-linux", "znver2", ""));
    assertThat(detect(text, Language.IR, new TargetSpec("aarch64", "", "")))
        .containsExactly(new TargetSpec("aarch64", "", ""));
  }

  @Test
  void aPartHasOnlyTheRunLinesThatReadIt() {
    String text =
        """
        ; RUN: split-file %s %t
        ; RUN: llc -mtriple=avr %t/a.ll
        ; RUN: cat %t/aa.ll | llc -mtriple=bpf
        ;--- a.ll
        ;--- aa.ll
        """;
    ParsedFile file = ParsedFile.parse(text, Language.IR);
    assertThat(file.modules())
        .map(
            module ->
                TargetDetection.detect(
                        LlvmTables.BUNDLED, TargetSpec.UNSPECIFIED, file.runLines(), module)
                    .toString())
        .containsExactly(
            List.of(new TargetSpec("avr", "", "")).toString(),
            List.of(new TargetSpec("bpf", "", "")).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "'$x0 = ADDXri $x1, 1, 0', aarch64",
    "'$x10 = ADDI $x0, 1', riscv64",
    "'%0:sreg_32 = S_MOV_B32 0', amdgcn",
    "'%0:_(s64) = COPY $x0',",
    "'$q77 = FROBNICATE 1',",
  })
  void instructionsTellTheTargetOrNothing(String instruction, @Nullable String triple) {
    String text = "---\nname: f\nbody: |\n  bb.0:\n    " + instruction + "\n...\n";
    assertThat(detect(text, Language.MIR, TargetSpec.UNSPECIFIED))
        .isEqualTo(triple == null ? List.of() : List.of(new TargetSpec(triple, "", "", true)));
  }

  @Test
  void aFunctionBringsItsOwnCpuAndFeatures() {
    String text =
        """
        declare void @f() #0
        attributes #0 = { "target-cpu"="haswell" "target-features"="+sha,+aes" }
        """;
    IrModule module = ParsedFile.parse(text, Language.IR).modules().get(0).ir();
    List<Subtarget> subtargets =
        TargetDetection.subtargets(
            LlvmTables.BUNDLED,
            List.of(new TargetSpec("x86_64", "atom", "-aes")),
            module,
            module.function("@f").orElseThrow().suffixes());
    assertThat(subtargets).map(Subtarget::cpu).containsExactly("haswell");
    assertThat(subtargets.get(0).features()).contains("avx2", "sha").doesNotContain("aes");
  }

  private static List<TargetSpec> detect(String text, Language language, TargetSpec chosen) {
    ParsedFile file = ParsedFile.parse(text, language);
    return TargetDetection.detect(
        LlvmTables.BUNDLED, chosen, file.runLines(), file.modules().get(0));
  }
}
