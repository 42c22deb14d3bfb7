package mirls.passes.verify.ir.values;

import java.math.BigInteger;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Marks a {@code shufflevector} of unlike vectors, or with a lane that they lack. */
public final class ShuffleMasks {
  private ShuffleMasks() {}

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    Operation instruction = placed.node();
    if (instruction.opcode() != Opcode.SHUFFLEVECTOR || instruction.operands().size() != 3) {
      return;
    }
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);
    typed.expect(IrOperand.SECOND_VECTOR, typed.type(IrOperand.WHOLE), "like the first vector");
    typed.expect(
        IrOperand.MASK, Types.shapedLike(typed.type(IrOperand.MASK), Type.Int.I32), "for a mask");
    boolean scalable = Types.isScalable(typed.type(IrOperand.WHOLE));
    if (typed.type(IrOperand.MASK) instanceof Type.Vector lanes
        && typed.type(IrOperand.WHOLE) instanceof Type.Vector) {
      typed.expect(
          IrOperand.MASK,
          new Type.Vector(lanes.length(), scalable, lanes.element()),
          "as a mask is scalable if, and only if, its vectors are");
    }
    if (scalable
        && Constants.uniform(IrOperand.MASK.of(instruction))
            .filter(lane -> lane.signum() != 0)
            .isPresent()) {
      typed.report(
          IrOperand.MASK.of(instruction),
          "a scalable vector is shuffled only by 'zeroinitializer' or 'poison'");
    } else if (IrOperand.MASK.of(instruction).value() instanceof Value.Aggregate mask
        && typed.type(IrOperand.WHOLE) instanceof Type.Vector source) {
      for (Operand lane : mask.elements()) {
        long picked = Constants.integer(lane).orElse(BigInteger.ZERO).longValue();
        if (picked < 0 || picked >= 2 * source.length()) {
          typed.report(
              lane, "expected a lane from 0 to " + (2 * source.length() - 1) + ", found " + picked);
        }
      }
    }
  }
}
