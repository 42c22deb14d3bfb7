package mirls.passes.verify.mir.registers;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Mention;
import mirls.passes.scope.MirScope;

/** Marks a definition that contradicts a function's {@code isSSA}. */
public final class SingleDefinitions {

  private SingleDefinitions() {}

  public static void check(MirScope scope, List<Mention> mentions, Findings findings) {
    if (!scope.is("isSSA")) {
      return;
    }
    boolean defined = false;
    for (Mention mention : mentions) {
      MachineOperand.Register register = mention.register();
      if (register.isDef() && (defined || register.subRegister() != null)) {
        findings.error(
            mention.span(),
            Code.MIR_SSA,
            "with 'isSSA: true', " + register.name() + " is defined once, and as a whole");
        return;
      }
      defined |= register.isDef();
    }
  }
}
