package mirls.passes.verify.ir.values;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Marks a case that is repeated, or of another type than the value that is compared. */
public final class SwitchCases {
  private SwitchCases() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    if (instruction.opcode() != Opcode.SWITCH) {
      return;
    }
    TypedOperands typed = new TypedOperands(placed, Types.of(scope), findings);

    Set<BigInteger> seen = new HashSet<>();
    for (int index = 1; index < typed.operands().size(); index++) {
      typed.expect(
          typed.operands().get(index),
          typed.type(IrOperand.CONDITION),
          "like the value that is compared");
      Operand operand = typed.operands().get(index);
      if (Origins.isAddress(operand.value())) {
        findings.error(
            placed.span(operand),
            Code.IR_CONSTANT,
            "expected a number as the value of a case, found an address");
      }
      Constants.integer(operand)
          .filter(value -> !seen.add(value))
          .ifPresent(
              value ->
                  findings.error(
                      placed.span(operand),
                      Code.IR_DUPLICATE_CASE,
                      "this switch has a case for " + value + " already"));
    }
  }
}
