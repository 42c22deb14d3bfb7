package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks an operand that differs from the one whose place it may take. */
public final class MatchingOperands {
  private MatchingOperands() {}

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    if (placed.node() instanceof Value.Expression it && it.operands().size() < 3) {
      inBinaryExpression(new TypedOperands(placed, Types.of(scope), findings));
      return;
    }
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);

    switch (placed.node().opcode()) {
      case CMPXCHG ->
          typed.expect(
              IrOperand.REPLACEMENT, typed.type(IrOperand.ATOMIC_VALUE), "like the expected value");
      case INSERTELEMENT ->
          typed.expect(
              IrOperand.INSERTED, typed.type(IrOperand.WHOLE).scalar(), "like the vector's lanes");
      case SELECT -> {
        typed.expect(IrOperand.IF_FALSE, typed.type(IrOperand.IF_TRUE), "like the other choice");
        if (typed.type(IrOperand.CONDITION) instanceof Type.Vector) {
          typed.expect(
              IrOperand.CONDITION,
              Types.shapedLike(typed.type(IrOperand.IF_TRUE), Type.Int.I1),
              "with the lanes of the choices");
        }
      }
      default -> {}
    }
  }

  /** Unlike an instruction, a constant expression writes a type for each operand. */
  private static void inBinaryExpression(TypedOperands typed) {
    if (typed.placed().node().opcode().family() == Opcode.Family.INTEGER
        && typed.operands().size() == 2) {
      typed.expect(IrOperand.RIGHT, typed.type(IrOperand.LEFT), "like the first operand");
    }
  }
}
