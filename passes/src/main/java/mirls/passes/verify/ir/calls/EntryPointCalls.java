package mirls.passes.verify.ir.calls;

import mirls.grammar.ir.Attribute;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.globals.Conventions;

/** Marks a call under a convention that only the hardware or a driver may use. */
public final class EntryPointCalls {
  private EntryPointCalls() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    for (Attribute modifier : site.instruction().modifiers()) {
      if (Conventions.is("never-called", Conventions.keywordOf(modifier))) {
        findings.error(
            site.span(modifier),
            Code.IR_CALL,
            "'"
                + Conventions.keywordOf(modifier)
                + "' is for entry points, which cannot be called");
      }
    }
  }
}
