package mirls.passes.verify.mir.control;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;

/** Marks the first PHI or FAKE_USE of a function that says it has none. */
public final class DeniedOpcodes {
  private DeniedOpcodes() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (site.isPhi() && scope.is("noPhis") && scope.blamed().add("noPhis")) {
      findings.error(site.opcodeSpan(), Code.MIR_PROPERTY, "this function says 'noPhis: true'");
    } else if (site.opcode().equals("FAKE_USE")
        && !scope.is("hasFakeUses")
        && scope.function().property("hasFakeUses").isPresent()
        && scope.blamed().add("hasFakeUses")) {
      findings.error(
          site.opcodeSpan(), Code.MIR_PROPERTY, "this function says 'hasFakeUses: false'");
    }
  }
}
