package mirls.passes.verify.ir.globals;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks any use of a global such as {@code llvm.used}. */
public final class SpecialGlobalUses {
  private SpecialGlobalUses() {}

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    if (placed.node().value() instanceof Value.Global used
        && SpecialGlobals.isSpecial(used.name())
        && !(scope.entity().node() instanceof Entity.MetadataDefinition)) {
      findings.error(
          placed.span(used),
          Code.IR_LINKAGE,
          used.name() + " is for LLVM itself, and cannot be used");
    }
  }
}
