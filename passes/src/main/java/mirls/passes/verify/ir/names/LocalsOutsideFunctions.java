package mirls.passes.verify.ir.names;

import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks a local name where there is no function that could define it. */
public final class LocalsOutsideFunctions {
  private LocalsOutsideFunctions() {}

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    if (placed.node().value() instanceof Value.Local local
        && !(scope.entity().node() instanceof FunctionDefinition)) {
      findings.error(
          placed.span(local),
          Code.IR_CONSTANT,
          "expected a constant outside a function, found the local " + local.name());
    }
  }
}
