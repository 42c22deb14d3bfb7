package mirls.passes.tables;

import mirls.grammar.mir.MachineInstruction;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;

/** Lets the tables of LLVM 22 and earlier serve for the generic opcodes that LLVM 23 changed. */
public final class LaterOpcodes {
  private static final String SUBREG_TO_REG = "SUBREG_TO_REG";
  private static final String POISON = "_ZERO_POISON";

  private record Later(MachineOpcode opcode) {}

  private LaterOpcodes() {}

  public static Optional<MachineOpcode> find(Target target, MachineInstruction instruction) {
    // Without its immediate, it has the operands of an extraction: a result, a value and an index.
    return isShortSubregToReg(instruction) ? like(target, "EXTRACT_SUBREG", SUBREG_TO_REG) : find(target, instruction.opcode());
  }

  /** Where only the name is known. */
  public static Optional<MachineOpcode> find(Target target, String name) {
    Optional<MachineOpcode> own = target.opcode(name);
    return own.isEmpty() && name.startsWith("G_") && name.endsWith(POISON) ? like(target, name.replace(POISON, "_ZERO_UNDEF"), name) : own;
  }

  public static boolean isShortSubregToReg(MachineInstruction instruction) {
    return instruction.opcode().equals(SUBREG_TO_REG) && instruction.explicitCount() == 3 && instruction.operand(1) instanceof MachineOperand.Register;
  }

  private static Optional<MachineOpcode> like(Target target, String model, String name) {
    return target.opcode(model).map(it -> it.derived(Later.class, unused -> new Later(new MachineOpcode(target, name, target.table().row("op", model)))).opcode());
  }
}
