package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks an operand that differs from the one whose place it may take. */
public final class MatchingOperands {
  private MatchingOperands() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);

    switch (placed.node().opcode()) {
      case CMPXCHG -> typed.expect(2, typed.type(1), "like the expected value");
      case INSERTELEMENT -> typed.expect(1, typed.type(0).scalar(), "like the vector's lanes");
      case SELECT -> {
        typed.expect(2, typed.type(1), "like the other choice");
        if (typed.type(0) instanceof Type.Vector) {
          typed.expect(
              0, Types.shapedLike(typed.type(1), Type.Int.I1), "with the lanes of the choices");
        }
      }
      default -> {}
    }
  }
}
