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
 * @param assembly one line for each dialect, and for each CPU that writes it in another way
 */
public record Explanation(
    Span opcode,
    boolean isKnown,
    List<OperandRole> operands,
    List<String> remarks,
    List<AssemblyLine> assembly) {
  public Explanation(Span opcode, List<OperandRole> operands, List<String> remarks) {
    this(opcode, true, operands, remarks, List.of());
  }

  public Optional<OperandRole> operandAt(int offset) {
    return operands.stream().filter(operand -> operand.span().touches(offset)).findFirst();
  }

  /** The lines that have no placeholders. */
  public List<AssemblyLine> completeAssembly() {
    return assembly.stream().filter(AssemblyLine::isComplete).toList();
  }
}
