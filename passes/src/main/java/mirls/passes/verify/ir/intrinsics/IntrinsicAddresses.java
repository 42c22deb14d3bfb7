package mirls.passes.verify.ir.intrinsics;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks any use of an intrinsic that is no call. */
public final class IntrinsicAddresses {
  private IntrinsicAddresses() {}

  public static void inGlobal(IrScope scope, Placed<Operand> placed, Findings findings) {
    if (scope.entity().node() instanceof Entity.Global) {
      check(scope, placed, placed.node(), findings);
    }
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction.Call call = placed.node().call();
    for (Operand operand : call == null ? placed.node().operands() : call.arguments()) {
      check(scope, placed, operand, findings);
    }
  }

  private static void check(IrScope scope, Placed<?> owner, Operand operand, Findings findings) {
    if (operand.value() instanceof Value.Global global
        && global.name().startsWith("@llvm.")
        && scope.tables().intrinsic(global.name().substring(1)).isPresent()) {
      findings.error(
          owner.span(global),
          Code.IR_INTRINSIC,
          "an intrinsic has no address: it can only be called");
    }
  }
}
