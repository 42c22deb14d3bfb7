package mirls.passes.verify.ir.intrinsics;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Node;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/**
 * A call that fits its intrinsic's signature, with the subjects that {@code intrinsic-rules.txt}
 * names.
 */
record RuledCall(IrScope scope, IrCall site) {
  Instruction.Call call() {
    return site.call();
  }

  Types types() {
    return Types.of(scope);
  }

  Node subject(String subject) {
    return switch (subject) {
      case "c" -> call().callee();
      case "r" -> Objects.requireNonNull(site.instruction().type());
      default -> argument(subject);
    };
  }

  Type type(String subject) {
    return subject.equals("r")
        ? site.type(scope).result()
        : types().normal(argument(subject).type());
  }

  Operand argument(String subject) {
    int position = Integer.parseInt(subject);
    return call().arguments().get(position < 0 ? call().arguments().size() + position : position);
  }

  Optional<Long> constant(String subject) {
    return Constants.integer(argument(subject)).map(BigInteger::longValue);
  }

  /** The least number of lanes; 1 for a scalar. */
  long length(String subject) {
    return type(subject) instanceof Type.Vector vector ? vector.length() : 1;
  }

  /** The call in its function, unless a fault hides the blocks. */
  Optional<Site> inSoundGraph() {
    IrFlow flow = IrFlow.of(scope);
    return flow.hasSoundGraph() ? Optional.of(flow.siteOf(site.placed())) : Optional.empty();
  }
}
