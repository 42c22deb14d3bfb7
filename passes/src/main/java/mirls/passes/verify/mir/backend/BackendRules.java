package mirls.passes.verify.mir.backend;

import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.PhysicalRegister;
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
      case "RISCV" -> RiscvRules.INSTANCE;
      case "SystemZ" -> SystemzRules.INSTANCE;
      case "SPIRV" -> SpirvRules.INSTANCE;
      default -> USUAL;
    };
  }

  /** The rule that hands each instruction with all its operands to its backend. */
  static void check(MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    MachineOpcode opcode = scope.opcodeOf(site.instruction()).orElse(null);
    if (opcode != null && site.instruction().explicitCount() >= opcode.operands().size()) {
      of(scope.target())
          .checkInstruction(new Immediates(site, scope.yardstick(), findings), opcode, subtarget);
    }
  }

  /** An offset from a stack slot has no limit before the frame is laid out. */
  default void checkInstruction(Immediates immediates, MachineOpcode opcode, Subtarget subtarget) {
    if (!opcode.limits().isEmpty()
        && immediates.site().instruction().operands().stream()
            .noneMatch(it -> it.bare() instanceof MachineOperand.Slot)) {
      opcode.limits().forEach(immediates::require);
    }
  }

  /** Whether the triple alone leaves open which class an operand needs. */
  default boolean modeDependsOnCpu() {
    return false;
  }

  default boolean definesBeforeUse() {
    return true;
  }

  /** Whether the tables' size of a register bank holds in every mode. */
  default boolean hasFixedBankSizes() {
    return true;
  }

  /**
   * Whether the tables' samples show all that reserves a register in a mode. On 64-bit PowerPC, for
   * one, a use of the TOC reserves {@code $x2}, and MIR does not record that.
   */
  default boolean hasExactModes() {
    return false;
  }

  default boolean mayBeReservedBySystem(PhysicalRegister register, Subtarget subtarget) {
    return false;
  }

  /** Whether its {@code machineFunctionInfo}, which no listing shows, may reserve a register. */
  default boolean mayBeReservedByInfo(PhysicalRegister register, Set<String> opcodes) {
    return false;
  }

  /** Whether a function may have a register reserved for no reason that its text shows. */
  default boolean mayBeBeyondBudget(PhysicalRegister register) {
    return false;
  }
}
