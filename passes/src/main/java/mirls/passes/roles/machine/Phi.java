package mirls.passes.roles.machine;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import org.jspecify.annotations.Nullable;

/**
 * The operands of a PHI or G_PHI: its result, then each value with the block that it comes from.
 *
 * @param <T> an operand as it is written, or as a pass holds it
 */
public record Phi<T>(List<T> operands) {
  /** The block is null where the operands end early. */
  public record Input<T>(T value, @Nullable T block) {}

  public static Phi<MachineOperand> of(MachineInstruction instruction) {
    return new Phi<>(instruction.operands());
  }

  public @Nullable T result() {
    return operands.isEmpty() ? null : operands.get(0);
  }

  public List<Input<T>> inputs() {
    List<Input<T>> inputs = new ArrayList<>();
    for (int index = 1; index < operands.size(); index += 2) {
      inputs.add(new Input<>(operands.get(index), blockOf(index)));
    }
    return inputs;
  }

  public List<T> values() {
    return inputs().stream().map(Input::value).toList();
  }

  /** Whether there is an input, and each has its block. */
  public boolean isComplete() {
    return operands.size() > 1 && operands.size() % 2 == 1;
  }

  /** The block that supplies the value at an index. */
  public @Nullable T blockOf(int index) {
    return index + 1 < operands.size() ? operands.get(index + 1) : null;
  }
}
