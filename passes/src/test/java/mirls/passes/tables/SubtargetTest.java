package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubtargetTest {
  @ParameterizedTest
  @CsvSource({
    "amdgcn, gfx900, '', GLOBAL_LOAD_DWORD, 1, vreg_64",
    "amdgcn, gfx90a, '', GLOBAL_LOAD_DWORD, 1, vreg_64_align2",
    "amdgcn, gfx1030, '', V_CMP_EQ_U32_e64, 0, sreg_32",
    "amdgcn, gfx1030, +wavefrontsize64, V_CMP_EQ_U32_e64, 0, sreg_64",
    "x86_64-linux, '', '', MOV32rm, 1, gr64",
    "i686-linux, skylake, '', MOV32rm, 1, gr32",
    "powerpc64le, pwr9, '', LWZ, 2, g8rc_nox0",
    "powerpc, '', '', LWZ, 2, gprc_nor0",
    "thumbv6m, '', '', LOAD_STACK_GUARD, 0, tgpr",
    "thumb, cortex-a8, '', LOAD_STACK_GUARD, 0, gpr",
    "s390x, '', '', LOAD_STACK_GUARD, 0, addr64bit",
    "mips64, '', '', LW, 1, gpr64",
    "mips, '', '', LW, 1, gpr32",
  })
  void classesFollowTheHardwareMode(
      String triple, String cpu, String attrs, String opcode, int index, String expected) {
    Subtarget subtarget = of(triple, cpu, attrs);
    OperandInfo operand = subtarget.target().opcodes().get(opcode).operands().get(index);
    assertThat(subtarget.classOf(operand).map(RegisterClass::name)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource({"riscv32, '', 32", "riscv64, '', 64", "riscv64, generic, 64"})
  void sizesFollowTheHardwareMode(String triple, String cpu, int bits) {
    Subtarget subtarget = of(triple, cpu, "");
    assertThat(subtarget.sizeOf(subtarget.target().registerClasses().get("gpr")).bits())
        .isEqualTo(bits);
  }

  @Test
  void featuresImplyAndExcludeOthers() {
    assertThat(of("x86_64", "", "+avx2").features()).contains("avx", "sse4.2", "64bit-mode");
    assertThat(of("x86_64", "haswell", "-avx").features())
        .contains("sse4.2")
        .doesNotContain("avx2", "fma");
    assertThat(of("hexagon", "hexagonv60", "").has("v68")).isFalse();
  }

  @Test
  void unknownPartsAreRecognisable() {
    assertThat(LlvmTables.BUNDLED.subtarget(new TargetSpec("z80-none", "", ""))).isEmpty();
    assertThat(of("amdgcn", "gfx9999", "").hasKnownCpu()).isFalse();
    assertThat(of("thumbv8.9a-none-eabi", "", "").has("thumb-mode")).isTrue();
  }

  @Test
  void masksAndLayoutsFollowTheSystem() {
    assertThat(of("x86_64-linux", "", "").preservedBy(8).map(RegisterMask::name))
        .contains("csr_64");
    assertThat(of("x86_64-pc-windows-msvc", "", "").preservedBy(0).map(RegisterMask::name))
        .contains("csr_win64");
    assertThat(of("aarch64", "", "").preservedBy(14).map(RegisterMask::name))
        .contains("csr_aarch64_rt_mostregs");
    assertThat(of("arm64-apple-macosx14", "", "").dataLayout()).startsWith("e-m:o");
  }

  private static Subtarget of(String triple, String cpu, String attrs) {
    return LlvmTables.BUNDLED.subtarget(new TargetSpec(triple, cpu, attrs)).orElseThrow();
  }
}
