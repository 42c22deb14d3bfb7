package mirls.passes.roles.machine;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;

/** The operands of an INSERT_SUBREG that say what goes where. */
public record Insertion(MachineOperand value, MachineOperand place) {
  /** Empty for any other opcode, and where the operands end early. */
  public static Optional<Insertion> of(MachineInstruction instruction) {
    List<MachineOperand> operands = instruction.operands();
    return instruction.opcode().equals("INSERT_SUBREG") && operands.size() > 3
        ? Optional.of(new Insertion(operands.get(2), operands.get(3)))
        : Optional.empty();
  }
}
