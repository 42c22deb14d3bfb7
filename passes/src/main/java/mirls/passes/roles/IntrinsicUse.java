package mirls.passes.roles;

import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.passes.target.Intrinsic;
import mirls.passes.target.Intrinsics;

/** Finds the intrinsic that a call is to. */
public final class IntrinsicUse {
  private IntrinsicUse() {}

  public static Optional<Intrinsic> of(Instruction.Call call) {
    String name = call.calleeName();
    return name.startsWith("@llvm.") ? Intrinsics.lookup(name.substring(1)) : Optional.empty();
  }
}
