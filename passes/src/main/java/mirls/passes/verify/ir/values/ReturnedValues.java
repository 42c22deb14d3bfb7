package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks a {@code ret} of another type than its function returns. */
public final class ReturnedValues {
  private ReturnedValues() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    if (instruction.opcode() != Opcode.RET) {
      return;
    }
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);

    Signature signature = scope.signature();
    Type returned = typed.operands().isEmpty() ? Type.Simple.VOID : typed.type(IrOperand.VALUE);
    if (signature != null && !typed.types().same(signature.result().type(), returned)) {
      typed.report(
          typed.operands().isEmpty() ? instruction : IrOperand.VALUE.of(instruction),
          "expected "
              + signature.result().type()
              + ", which "
              + signature.name().text()
              + " returns, found "
              + returned);
    }
  }
}
