package mirls.passes.hoist;

import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Value;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.FixedOperands;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.gep.Gep;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Knows which constant operands may become variables, and why the others may not. */
final class RequiredConstants {
  private RequiredConstants() {}

  /** Absent if the operand may be replaced. */
  static Optional<String> objection(IrScope scope, Use use, GepRule rule) {
    Instruction user = use.site().instruction();
    Instruction.Call call = user.call();
    if (user.opcode() == Opcode.GETELEMENTPTR) {
      return ofIndex(Gep.decode(user, Types.of(scope)), use.index(), rule);
    } else if (user.opcode() == Opcode.ALLOCA && use.site().block() == 0) {
      return Optional.of("a variable size would make this alloca dynamic");
    }
    return FixedOperands.role(scope, user, use.index())
        .map(role -> role + " must be a literal")
        .or(() -> call == null ? Optional.empty() : ofCall(scope, call, use.index()));
  }

  static Optional<String> ofIndex(Gep gep, int operand, GepRule rule) {
    if (!Gep.isIndex(operand) || rule == GepRule.NONE) {
      return Optional.empty();
    } else if (rule == GepRule.FIRST_LAST) {
      return gep.isLast(operand)
          ? Optional.empty()
          : Optional.of("it is neither the first operand nor the last");
    } else if (gep.selectsField(operand)) {
      return Optional.of("it selects a field");
    }
    return operand < gep.firstField()
        ? Optional.empty()
        : Optional.of("it follows operand " + gep.firstField() + ", which selects a field");
  }

  private static Optional<String> ofCall(IrScope scope, Instruction.Call call, int index) {
    if (call.callee().value() instanceof Value.InlineAsm) {
      return Optional.of("inline assembly may need an immediate");
    }
    if (FixedOperands.isBundled(call, index)) {
      return Optional.of("the values of an operand bundle are left as they are");
    }
    return IntrinsicUse.of(scope, call)
        .filter(
            it ->
                it.name().equals("llvm.gcroot")
                    || (index >= it.parameters().size()
                        && !it.name().equals("llvm.experimental.stackmap")))
        .map(it -> it.name() + " may need a literal here");
  }
}
