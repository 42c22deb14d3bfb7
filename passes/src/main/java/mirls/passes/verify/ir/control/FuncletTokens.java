package mirls.passes.verify.ir.control;

import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/** Marks a use of a funclet's token by an instruction that has nothing to do with unwinding. */
public final class FuncletTokens {
  private FuncletTokens() {}

  public static boolean concerns(Opcode opcode) {
    return opcode == Opcode.CATCHPAD || opcode == Opcode.CLEANUPPAD;
  }

  public static void check(IrScope scope, Site pad, Findings findings) {
    for (Use use : IrFlow.of(scope).uses(pad.name())) {
      if (use.site().instruction().call() == null
          && !FuncletParents.concerns(use.site().opcode())) {
        findings.error(
            use.span(),
            Code.IR_EXCEPTION_PAD,
            "only calls, pads and their returns may use the token of a " + pad.opcode().keyword());
      }
    }
  }
}
