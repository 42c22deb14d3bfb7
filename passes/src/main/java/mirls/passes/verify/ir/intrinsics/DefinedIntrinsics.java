package mirls.passes.verify.ir.intrinsics;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks the definition of a function with the name of an intrinsic. */
public final class DefinedIntrinsics {
  private DefinedIntrinsics() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    if (header.isDefinition()
        && header.isIntrinsic()
        && !IntrinsicUpgrades.mayBeReplaced(header.signature(), scope)) {
      findings.error(
          header.span(header.signature().name()),
          Code.IR_INTRINSIC,
          "names that start with 'llvm.' are for intrinsics, which cannot be defined");
    }
  }
}
