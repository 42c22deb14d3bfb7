package mirls.passes.roles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Placed;
import mirls.passes.scope.IrScope;

/** Explains any instruction or constant expression of IR. */
public final class IrRoles {
  private IrRoles() {}

  /** The innermost operation at an offset. */
  public static Optional<Explanation> explainAt(IrScope scope, int offset) {
    return scope.instructionAt(offset).map(instruction -> explain(scope, instruction));
  }

  public static Explanation explain(IrScope scope, Placed<Instruction> placed) {
    List<OperandRole> roles = new ArrayList<>();
    for (Operand operand : placed.node().operands()) {
      roles.add(
          OperandRole.described(
              roles.size(), placed.span(operand), "value of type " + operand.type(), ""));
    }
    return new Explanation(placed.span(placed.node().opcodeWord()), roles, List.of());
  }
}
