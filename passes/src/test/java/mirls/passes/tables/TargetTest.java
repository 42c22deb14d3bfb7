package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
  private static final Target X86 = LlvmTables.BUNDLED.target("X86").orElseThrow();
  private static final Target AMDGPU = LlvmTables.BUNDLED.target("AMDGPU").orElseThrow();

  static List<String> targets() {
    return LlvmTables.BUNDLED.backends();
  }

  @ParameterizedTest
  @MethodSource("targets")
  void everyRowIsFoundAndDecodes(String name) {
    Target target = LlvmTables.BUNDLED.target(name).orElseThrow();
    for (String opcodeName : target.opcodes().names()) {
      MachineOpcode opcode = target.opcodes().get(opcodeName);
      assertThat(opcode.defCount()).isLessThanOrEqualTo(opcode.operands().size());
    }
    assertThat(target.opcodes().names())
        .containsAll(LlvmTables.BUNDLED.generic().opcodes().names());
    assertThat(target.registers().names()).allMatch(target.registers()::has);
    assertThat(target.registerClasses().names())
        .map(target.registerClasses()::get)
        .allMatch(it -> it.includes(it));
    assertThat(target.subRegisterIndices().names()).allMatch(target.subRegisterIndices()::has);
    assertThat(target.cpus().names().stream().flatMap(it -> target.cpus().get(it).stream()))
        .allMatch(target.features()::has);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "MOV32r", "MOV32rr ", "MOV32rr 1", "mov32rr", "~", "é", "A\nop"})
  void nearMissesAreNotOpcodes(String name) {
    assertThat(X86.opcode(name)).isEmpty();
  }

  @Test
  void opcodesTellTiesFlagsAndImplicitOperands() {
    MachineOpcode add = X86.opcodes().get("ADD32rr");
    assertThat(add.operands()).map(OperandInfo::tiedTo).containsExactly(-1, 0, -1);
    assertThat(add.implicitDefs()).containsExactly("$eflags");
    assertThat(add.flags()).contains(OpcodeFlag.COMMUTABLE).doesNotContain(OpcodeFlag.MAY_LOAD);
  }

  @Test
  void genericOpcodesNeedNoTarget() {
    List<OperandInfo> select = LlvmTables.BUNDLED.generic().opcodes().get("G_SELECT").operands();
    assertThat(select).map(OperandInfo::name).containsExactly("dst", "tst", "src1", "src2");
    assertThat(select).map(OperandInfo::genericTypeIndex).containsExactly(0, 1, 0, 0);
    assertThat(LlvmTables.BUNDLED.generic().opcode("MOV32rr")).isEmpty();
  }

  @Test
  void registersOverlapAndNest() {
    PhysicalRegister rax = X86.registers().get("rax");
    PhysicalRegister ah = X86.registers().get("ah");
    assertThat(rax.contains(ah)).isTrue();
    assertThat(ah.contains(rax)).isFalse();
    assertThat(ah.overlaps(X86.registers().get("al"))).isFalse();
    assertThat(rax.subRegister(X86.subRegisterIndices().get("sub_8bit_hi"))).contains(ah);
    Subtarget linux =
        LlvmTables.BUNDLED.subtarget(new TargetSpec("x86_64-linux-gnu", "", "")).orElseThrow();
    assertThat(linux.mayReserve(rax)).isFalse();
    assertThat(X86.registers().get("rsp").isAlwaysReserved()).isTrue();
    assertThat(X86.registers().get("rbp"))
        .matches(it -> linux.mayReserve(it) && !it.isAlwaysReserved());
  }

  @Test
  void classesKnowTheirSubregisters() {
    Catalog<RegisterClass> classes = X86.registerClasses();
    SubRegisterIndex high = X86.subRegisterIndices().get("sub_8bit_hi");
    assertThat(classes.get("gr64").supports(high)).isFalse();
    assertThat(classes.get("gr64").subClassWith(high)).contains(classes.get("gr64_abcd"));
    assertThat(classes.get("gr64").subRegisterClass(X86.subRegisterIndices().get("sub_32bit")))
        .contains(classes.get("gr32"));
    Catalog<SubRegisterIndex> indices = AMDGPU.subRegisterIndices();
    assertThat(indices.get("sub2_sub3").compose(indices.get("sub1"))).contains(indices.get("sub3"));
    assertThat(indices.get("sub2_sub3").extent()).isEqualTo(new SubRegisterIndex.Extent(64, 64));
  }

  @ParameterizedTest
  @CsvSource({
    "V_ADD_U32_e32, VALU",
    "V_ADD_F32_e64, VALU VOP3 FP_CLAMP CLAMP_LO",
    "V_ADD_U32_e64, VALU VOP3 INT_CLAMP CLAMP_LO",
    "V_PK_ADD_F16, VALU VOP3 VOP3P FP_CLAMP CLAMP_LO CLAMP_HI PACKED",
    "V_MOV_B32_sdwa, VALU SDWA",
    "S_ADD_I32, SALU SOP2",
    "DS_READ_B32, DS",
    "BUFFER_LOAD_DWORD_OFFEN, MUBUF",
    "SCRATCH_LOAD_DWORD, FLAT_SCRATCH",
    "V_MFMA_F32_4X4X1F32_e64, VALU VOP3 MAI",
    "V_DOT2C_F32_F16_e32, VALU DOT",
    "V_WMMA_F32_16X16X16_F16_w32_twoaddr, VALU VOP3 VOP3P PACKED WMMA",
  })
  void amdgpuOpcodesHaveTheirKinds(String name, String kinds) {
    MachineOpcode opcode = AMDGPU.opcodes().get(name);
    assertThat(Stream.of(AmdgpuOpcodes.Kind.values()).filter(it -> AmdgpuOpcodes.is(opcode, it)))
        .map(Object::toString)
        .containsExactly(kinds.split(" "));
  }

  @Test
  void amdgpuOpcodesHaveNamedOperandsAndOtherForms() {
    MachineOpcode sub = AMDGPU.opcodes().get("V_SUB_U32_e64");
    assertThat(sub.operands())
        .map(OperandInfo::name)
        .containsExactly("vdst", "src0", "src1", "clamp");
    assertThat(sub.operands().get(1).type()).isEqualTo("REG_IMM_INT32");
    assertThat(AmdgpuOpcodes.form(sub, AmdgpuOpcodes.Form.REVERSED))
        .isEqualTo(AMDGPU.opcode("V_SUBREV_U32_e64"));
    assertThat(AmdgpuOpcodes.isEncodable(sub, gpu("gfx900"))).isTrue();
    assertThat(AmdgpuOpcodes.isEncodable(sub, gpu("tahiti"))).isFalse();
    MachineOpcode half = AMDGPU.opcodes().get("V_ADD_F16_e32");
    assertThat(AmdgpuOpcodes.zeroesHighHalf(half, gpu("gfx900"))).isTrue();
    assertThat(AmdgpuOpcodes.zeroesHighHalf(half, gpu("gfx1030"))).isFalse();
  }

  private static Subtarget gpu(String cpu) {
    return LlvmTables.BUNDLED.subtarget(new TargetSpec("amdgcn", cpu, "")).orElseThrow();
  }
}
