package mirls.passes.roles.machine;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import org.jspecify.annotations.Nullable;

/**
 * The operands of an instruction that opens or closes a call frame.
 *
 * @param pushed when it opens, the bytes that pushes have added before
 */
public record FrameAdjustment(@Nullable MachineOperand size, @Nullable MachineOperand pushed) {
  public static FrameAdjustment of(MachineInstruction instruction) {
    return new FrameAdjustment(instruction.operand(0), instruction.operand(1));
  }
}
