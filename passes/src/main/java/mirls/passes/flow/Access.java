package mirls.passes.flow;

import java.util.BitSet;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.tables.PhysicalRegister;

/**
 * An operand that names a physical register.
 *
 * @param units shared, and not to be changed
 * @param isConditional whether it is a predicated write, which may leave the old value in place
 * @param ends whether it is a write above which the old value is needed only by readers there
 */
public record Access(
    Mention mention, PhysicalRegister register, BitSet units, boolean isConditional, boolean ends) {
  public MachineSite site() {
    return mention.site();
  }

  public MachineOperand.Register operand() {
    return mention.register();
  }
}
