package mirls.passes.verify.mir.backend;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Subtarget;

/** The named fields of SDWA, DS and SOPK instructions, and what depends on the GPU. */
enum AmdgpuRules implements BackendRules {
  INSTANCE;

  private static final int LAST_SELECTOR = 6;
  private static final Pattern WHOLE_WAVE =
      Pattern.compile("_S32_(TO|FROM)_VGPR|WWM|WRITELANE|X?OR_SAVEEXEC");
  private static final Pattern NUMBERED = Pattern.compile("\\$([sva])gpr(\\d+)(?:_[hl][io]16)?");

  @Override
  public void checkInstruction(Immediates immediates, MachineOpcode opcode, Subtarget subtarget) {
    if (!AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SDWA)
        && !AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.DS)
        && !AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.SOPK)) {
      return;
    }
    Immediates fields = immediates.varyingByRelease();
    boolean lacksGds =
        subtarget.hasKnownCpu()
            && subtarget.target().features().has("gds")
            && !subtarget.has("gds");
    for (int index = 0; index < opcode.operands().size(); index++) {
      switch (opcode.operands().get(index).name()) {
        case "dst_sel", "src0_sel", "src1_sel" -> fields.require(index, 0, LAST_SELECTOR);
        case "simm16" -> fields.require(index, Short.MIN_VALUE, Character.MAX_VALUE);
        case "gds" -> {
          if (lacksGds) {
            fields.require(index, 0, 0);
          }
        }
        default -> {}
      }
    }
  }

  @Override
  public boolean modeDependsOnCpu() {
    return true;
  }

  /** Vector registers are set aside for spills, and for whole-wave mode. */
  @Override
  public boolean mayBeReservedByInfo(PhysicalRegister register, Set<String> opcodes) {
    return register.name().startsWith("$vgpr")
        && opcodes.stream().anyMatch(it -> WHOLE_WAVE.matcher(it).find());
  }

  /** A function's occupancy can cut a register file down to about this. */
  @Override
  public boolean mayBeBeyondBudget(PhysicalRegister register) {
    Matcher name = NUMBERED.matcher(register.name());
    return name.matches()
        && (name.group(1).equals("a")
            || Integer.parseInt(name.group(2)) >= (name.group(1).equals("s") ? 32 : 24));
  }
}
