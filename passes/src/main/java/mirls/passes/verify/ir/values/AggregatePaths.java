package mirls.passes.verify.ir.values;

import java.util.Objects;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/**
 * Marks an index of {@code extractvalue} or {@code insertvalue} that selects nothing, or another
 * type.
 */
public final class AggregatePaths {
  private AggregatePaths() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    if (instruction.opcode() != Opcode.EXTRACTVALUE && instruction.opcode() != Opcode.INSERTVALUE) {
      return;
    }
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);

    Type reached = typed.type(IrOperand.WHOLE);
    for (Value.Int index :
        ((Instruction.Indices) Objects.requireNonNull(instruction.detail())).indices()) {
      Type member = typed.types().member(reached, index.value().longValue()).orElse(null);
      if (member == null) {
        if (typed.types().isKnown(reached)) {
          typed.report(
              index, Wording.shorten(reached.toString()) + " has no member " + index.value());
        }
        return;
      }
      reached = member;
    }
    if (instruction.opcode() == Opcode.INSERTVALUE) {
      typed.expect(IrOperand.INSERTED, reached, "like the member that it replaces");
    }
  }
}
