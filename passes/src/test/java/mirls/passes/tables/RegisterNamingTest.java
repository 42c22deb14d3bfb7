package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Registers are named as a person would name them. */
class RegisterNamingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X86       | al ax eax r8d rax rsp xmm0 xmm20 ymm0 zmm0 k1 | gr8 gr16 gr32 gr32 gr64 gr64 vr128 vr128x vr256 vr512 vk64
          AArch64   | w0 x0 lr sp s0 d0 q0 z0 p0 | gpr32 gpr64 gpr64 gpr64sp fpr32 fpr64 fpr128 zpr ppr
          ARM       | r0 sp s0 d0 q0 r0_r1 | gpr gpr spr dpr qpr gprpair
          RISCV     | x2 x10 f10_f f10_d v0 v8 v8m2 | gpr gpr fpr32 fpr64 vr vr vrm2
          PowerPC   | r3 x3 f1 v2 cr0 cr0lt | gprc g8rc f8rc vrrc crrc crbitrc
          AMDGPU    | vgpr0 agpr0 sgpr0 vgpr0_vgpr1 sgpr0_sgpr1 vcc m0 | vgpr_32 agpr_32 sgpr_32 vreg_64 sgpr_64 sreg_64 sreg_32
          SystemZ   | r2l r2h r2d r2q f0s f0d v0 | gr32bit grh32bit gr64bit gr128bit fp32bit fp64bit vr128bit
          LoongArch | r4 f0 f0_64 vr0 xr0 fcc0 | gpr fpr32 fpr64 lsx128 lasx256 cfr
          Mips      | a0 sp a0_64 f0 d0 d0_64 | gpr32 gpr32 gpr64 fgr32 afgr64 fgr64
          """)
  void theUsualClass(String backend, String registers, String classes) {
    Target target = LlvmTables.BUNDLED.target(backend).orElseThrow();
    assertThat(Table.split(registers, ' '))
        .map(name -> UsualClass.of(target.registers().get(name)).orElseThrow().name())
        .isEqualTo(Table.split(classes, ' '));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X86     | csr_win64             | $r12 to $r15, $rbp, $rbx, $rdi, $rsi, $xmm6 to $xmm15
          AArch64 | csr_aarch64_sve_aapcs | $fp, $lr, $p4 to $p15, $x19 to $x28, $xzr, $z8 to $z23
          ARM     | csr_aapcs             | $d8 to $d15, $lr, $r4 to $r11
          RISCV   | csr_ilp32_lp64_v      | $v1 to $v7, $v24 to $v31, $vlenb, $x0, $x1, $x8, $x9, $x18 to $x27
          PowerPC | csr_svr464_vsrp       | $cr2 to $cr4, $f14 to $f31, $v20 to $v31, $x14 to $x31, $zero8
          SystemZ | csr_systemz_elf       | $f8d to $f15d, $r6d to $r15d
          AVR     | csr_interrupts        | $r2 to $r31
          """)
  void aMaskHasNeitherPartsNorTuples(String backend, String mask, String expected) {
    List<PhysicalRegister> preserved =
        LlvmTables.BUNDLED.target(backend).orElseThrow().registerMasks().get(mask).preserved();
    assertThat(String.join(", ", RegisterRanges.of(preserved))).isEqualTo(expected);
  }

  @Test
  void thousandsOfTuplesAreLeftOut() {
    Target amdgpu = LlvmTables.BUNDLED.target("AMDGPU").orElseThrow();
    assertThat(RegisterRanges.of(amdgpu.registerMasks().get("amdgpu_allvectorregs").preserved()))
        .filteredOn(it -> it.contains("agpr") || it.contains("vgpr"))
        .containsExactly("$agpr0 to $agpr255", "$vgpr0 to $vgpr255");
  }
}
