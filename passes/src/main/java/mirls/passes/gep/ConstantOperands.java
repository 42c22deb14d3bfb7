package mirls.passes.gep;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.call.FixedOperands;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/**
 * Marks a variable where an instruction takes only a constant.
 *
 * <pre>
 * before: switch i32 %x, label %out [ i32 %const, label %hit ]
 * after:  switch i32 %x, label %out [ i32 70000, label %hit ]
 * </pre>
 */
final class ConstantOperands {
  private ConstantOperands() {}

  static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    List<Operand> operands = placed.node().operands();
    for (int index = 0; index < operands.size(); index++) {
      Operand operand = operands.get(index);
      Optional<String> role = FixedOperands.role(scope, placed.node(), index);
      if (role.isPresent() && !isPlainEnough(placed.node(), operand)) {
        String found = Wording.quote(scope.text(placed, operand.value()));
        findings.add(
            Diagnostic.error(
                placed.span(operand),
                Code.IR_CONSTANT_OPERAND,
                "expected a literal constant as " + role.get() + ", found " + found),
            RestoreLiteral.of(scope, placed.with(operand)));
      }
    }
  }

  /** LLVM folds a constant expression as it reads, so one may yet turn out to be a literal. */
  private static boolean isPlainEnough(Instruction user, Operand operand) {
    Value value = operand.value();
    if (user.opcode() == Opcode.SHUFFLEVECTOR) {
      return Constants.isConstant(value);
    }
    boolean scalarZero =
        Constants.is(value, Value.Special.Kind.ZEROINITIALIZER)
            && !(operand.type() instanceof Type.Vector);
    return value instanceof Value.Int
        || value instanceof Value.Real
        || value instanceof Value.Expression
        || scalarZero;
  }
}
