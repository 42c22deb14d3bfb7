package mirls.passes.roles.call;

import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Intrinsic;

/** Finds the intrinsic that a call is to. */
public final class IntrinsicUse {
  private IntrinsicUse() {}

  public static Optional<Intrinsic> of(Scope scope, Instruction.Call call) {
    String name = call.calleeName();
    return name.startsWith("@llvm.")
        ? scope.tables().intrinsic(name.substring(1))
        : Optional.empty();
  }
}
