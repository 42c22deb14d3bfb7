package mirls.passes.verify.mir.generic;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;

/** Marks the first generic instruction of a function that says it is past instruction selection. */
public final class SelectedFunctions {
  private SelectedFunctions() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (scope.is("selected")
        && GenericInstructions.isGeneric(scope, site)
        && scope.blamed().add("selected")) {
      findings.error(
          site.opcodeSpan(),
          Code.MIR_GENERIC,
          "a function that is 'selected' has no generic instructions");
    }
  }
}
