package mirls.passes.verify.ir.calls;

import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks inline assembly anywhere but in the place of a callee. */
public final class AssemblyAddresses {
  private AssemblyAddresses() {}

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    if (placed.node().value() instanceof Value.InlineAsm assembly
        && (placed.node().start() < assembly.start()
            || !(scope.entity().node() instanceof FunctionDefinition))) {
      findings.error(
          placed.span(assembly),
          Code.IR_INLINE_ASM,
          "inline assembly has no address: it can only be called");
    }
  }
}
