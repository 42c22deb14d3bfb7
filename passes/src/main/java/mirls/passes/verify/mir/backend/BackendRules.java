package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;

/**
 * All that differs between backends in the general rules. A backend overrides what it does
 * otherwise.
 */
public interface BackendRules {
  BackendRules USUAL = new BackendRules() {};

  static BackendRules of(Target target) {
    return switch (target.name()) {
      case "X86" -> X86Rules.INSTANCE;
      case "AMDGPU" -> AmdgpuRules.INSTANCE;
      case "ARM" -> ArmRules.INSTANCE;
      case "RISCV" -> RiscvRules.INSTANCE;
      case "SPIRV" -> SpirvRules.INSTANCE;
      default -> USUAL;
    };
  }

  /** The rule that hands each instruction with all its operands to its backend. */
  static void check(MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    MachineOpcode opcode = scope.opcodeOf(site.instruction()).orElse(null);
    if (opcode != null && site.instruction().explicitCount() >= opcode.operands().size()) {
      of(scope.target()).checkInstruction(new TargetSite(scope, site, opcode, subtarget, findings));
    }
  }

  /** An offset from a stack slot has no limit before the frame is laid out. */
  default void checkInstruction(TargetSite at) {
    if (!at.opcode().limits().isEmpty()
        && at.instruction().operands().stream()
            .noneMatch(it -> it.bare() instanceof MachineOperand.Slot)) {
      at.opcode().limits().keySet().forEach(at::requireTabled);
    }
  }

  /** Whether the triple alone leaves open which class an operand needs. */
  default boolean modeDependsOnCpu() {
    return false;
  }

  default boolean definesBeforeUse() {
    return true;
  }

  /** Whether the last listings of a function lack definitions, with no verifier to mind. */
  default boolean dropsDefinitionsLate() {
    return false;
  }

  /** Whether the tables' size of a register bank holds in every mode. */
  default boolean hasFixedBankSizes() {
    return true;
  }
}
