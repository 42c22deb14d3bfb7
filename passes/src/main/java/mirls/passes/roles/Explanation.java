package mirls.passes.roles;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Span;

/**
 * An instruction, operand by operand.
 *
 * @param opcode where its opcode is in the file
 * @param isKnown whether the tables have the opcode
 * @param remarks sentences about the whole
 */
public record Explanation(
    Span opcode, boolean isKnown, List<OperandRole> operands, List<String> remarks) {
  public Explanation(Span opcode, List<OperandRole> operands, List<String> remarks) {
    this(opcode, true, operands, remarks);
  }

  public Optional<OperandRole> operandAt(int offset) {
    return operands.stream().filter(operand -> operand.span().touches(offset)).findFirst();
  }
}
