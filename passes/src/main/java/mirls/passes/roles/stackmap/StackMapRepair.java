package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;

/**
 * One number changed, added or removed, after which a malformed stack map reads to its end.
 *
 * @param index of the operand that is replaced or removed, or before which the number goes
 * @param subject what the number is in the result, such as "the deopt count"
 * @param isGuess whether other numbers would do as well, as for an offset
 */
public record StackMapRepair(
    Action action, int index, long number, String subject, boolean isGuess, StackMap result) {
  /** In order of how likely the slip is. */
  public enum Action {
    REPLACE,
    INSERT,
    REMOVE;

    /** The index at which the written operands go on. */
    int resume(int index) {
      return this == INSERT ? index : index + 1;
    }

    MachineInstruction apply(MachineInstruction written, int index, long number) {
      List<MachineOperand> operands = new ArrayList<>(written.operands());
      operands.subList(index, resume(index)).clear();
      if (this != REMOVE) {
        operands.add(index, new MachineOperand.Immediate(written.end(), written.end(), number));
      }
      return new MachineInstruction(
          written.start(),
          written.end(),
          written.flags(),
          written.opcode(),
          written.opcodeStart(),
          operands,
          written.annotations(),
          written.memoryOperands());
    }
  }
}
