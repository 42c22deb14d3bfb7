package mirls.passes.roles.ir;

import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;

/** The operand of a {@code br} with two ways to go. */
public record ConditionalBranch(Operand condition) {
  /** Empty for any other instruction. */
  public static Optional<ConditionalBranch> of(Instruction branch) {
    return branch.opcode() == Opcode.BR
        ? branch.operands().stream().findFirst().map(ConditionalBranch::new)
        : Optional.empty();
  }
}
