package mirls.passes.verify.ir.values;

import java.util.List;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.types.Types;

/** Compares the types of an operation's operands. */
record TypedOperands(Placed<? extends Operation> placed, Types types, Findings findings) {
  List<Operand> operands() {
    return placed.node().operands();
  }

  Type type(IrOperand role) {
    return types.normal(role.of(placed.node()).type());
  }

  void expect(IrOperand role, Type expected, String why) {
    expect(role.of(placed.node()), expected, why);
  }

  void expect(Operand operand, Type expected, String why) {
    Type found = types.normal(operand.type());
    if (!types.same(expected, found) && types.isKnown(expected) && types.isKnown(found)) {
      report(
          operand,
          "expected "
              + Wording.shorten(expected.toString())
              + ", "
              + why
              + ", found "
              + Wording.shorten(found.toString()));
    }
  }

  void report(Node part, String message) {
    findings.error(placed.span(part), Code.IR_TYPE, message);
  }
}
