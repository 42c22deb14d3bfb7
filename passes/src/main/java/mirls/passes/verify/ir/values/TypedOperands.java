package mirls.passes.verify.ir.values;

import java.util.List;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.types.Types;

/** Compares the types of an instruction's operands. */
record TypedOperands(Placed<Instruction> placed, Types types, Findings findings) {
  List<Operand> operands() {
    return placed.node().operands();
  }

  Type type(int index) {
    return types.normal(operands().get(index).type());
  }

  void expect(int index, Type expected, String why) {
    if (!types.same(expected, type(index))
        && types.isKnown(expected)
        && types.isKnown(type(index))) {
      report(
          operands().get(index),
          "expected "
              + Wording.shorten(expected.toString())
              + ", "
              + why
              + ", found "
              + Wording.shorten(type(index).toString()));
    }
  }

  void report(Node part, String message) {
    findings.error(placed.span(part), Code.IR_TYPE, message);
  }
}
