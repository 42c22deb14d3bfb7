package mirls.passes.verify.mir.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/**
 * Hands an instruction to the rules of its encoding. Those of literals and the constant bus are the
 * fold pass's.
 */
enum AmdgpuRules implements BackendRules {
  INSTANCE;

  @Override
  public void checkInstruction(TargetSite site) {
    TargetSite at = site.varyingByRelease();
    MachineOpcode opcode = at.opcode();
    if (opcode.name().equals("G_AMDGPU_WAVE_ADDRESS")) {
      GpuSpecialCases.checkWaveAddress(at);
    } else if (!opcode.is(OpcodeFlag.PRE_ISEL_OPCODE)
        && at.scope().target().hasOwnNames()
        && AmdgpuOpcodes.isSpelt(opcode)) {
      GpuOperands.check(at);
      opcode.derived(Checks.class, Checks::of).all.forEach(check -> check.accept(at));
    }
  }

  /** The rules that an opcode can break, as most break none. */
  private record Checks(List<Consumer<TargetSite>> all) {
    static Checks of(MachineOpcode opcode) {
      List<Consumer<TargetSite>> all = new ArrayList<>();
      String name = opcode.name();
      if (AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SDWA)) {
        all.add(GpuSdwa::check);
      }
      if (AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SOPK)) {
        all.add(GpuSpecialCases::checkShortConstant);
      }
      if (opcode.indexOf("dpp_ctrl") >= 0) {
        all.add(GpuDpp::check);
      }
      if (name.startsWith("IMAGE_")) {
        all.add(GpuImages::check);
      }
      if (opcode.is(OpcodeFlag.MAY_LOAD) || opcode.is(OpcodeFlag.MAY_STORE)) {
        all.add(GpuAccesses::check);
      }
      if (name.matches("V_DIV_SCALE_F(32|64)_e64")) {
        all.add(GpuSpecialCases::checkDivisionScale);
      }
      if (name.matches("V_MOVREL[SD]_B32_e(32|64)")) {
        all.add(GpuSpecialCases::checkRelativeMove);
      }
      if (name.equals("V_ACCVGPR_WRITE_B32_e64")) {
        all.add(GpuSpecialCases::checkAccumulatorWrite);
      }
      return new Checks(all);
    }
  }

  @Override
  public boolean modeDependsOnCpu() {
    return true;
  }
}
