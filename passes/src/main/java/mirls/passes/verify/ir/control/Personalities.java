package mirls.passes.verify.ir.control;

import mirls.grammar.ir.Signature;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/** Marks the first pad or {@code resume} of a function that has no personality. */
public final class Personalities {
  private Personalities() {}

  public static void check(IrScope scope, Site site, Findings findings) {
    Signature signature = scope.signature();
    if (signature != null
        && !signature.data().containsKey("personality")
        && scope.blamed().add("personality")) {
      findings.error(
          site.opcodeSpan(),
          Code.IR_EXCEPTION_PAD,
          "expected a 'personality' in the header of a function with a " + site.opcode().keyword());
    }
  }
}
