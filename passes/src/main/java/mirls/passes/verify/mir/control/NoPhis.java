package mirls.passes.verify.mir.control;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;

/** Marks the first PHI of a function that says it has none. */
public final class NoPhis {
  private NoPhis() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (site.isPhi() && scope.is("noPhis") && scope.blamed().add("noPhis")) {
      findings.error(site.opcodeSpan(), Code.MIR_PROPERTY, "this function says 'noPhis: true'");
    }
  }
}
