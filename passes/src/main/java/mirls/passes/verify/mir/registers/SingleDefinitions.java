package mirls.passes.verify.mir.registers;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Mention;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;

/** Marks a definition that contradicts a function's {@code isSSA}. */
public final class SingleDefinitions {
  private SingleDefinitions() {}

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    if (!scope.is("isSSA")) {
      return;
    }
    boolean defined = false;
    for (Mention mention : register.mentions()) {

      if (mention.register().isDef() && (defined || mention.register().subRegister() != null)) {
        findings.error(
            mention.span(),
            Code.MIR_SSA,
            "with 'isSSA: true', " + register.name() + " is defined once, and as a whole");
        return;
      }
      defined |= mention.register().isDef();
    }
  }
}
