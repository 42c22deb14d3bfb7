package mirls.passes.verify.mir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** Marks what contradicts a function's {@code isSSA}, {@code noPhis} or {@code noVRegs}. */
final class Properties {
  private Properties() {}

  static void check(MirScope scope, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (scope.function().is("isSSA")) {
      flow.virtualRegisters()
          .values()
          .forEach(
              mentions ->
                  breachOfSsa(mentions)
                      .ifPresent(
                          it ->
                              findings.error(
                                  it.span(),
                                  Code.MIR_SSA,
                                  "with 'isSSA: true', "
                                      + it.register().name()
                                      + " is defined once, and as a whole")));
    }
    if (scope.function().is("noPhis")) {
      flow.sites().stream()
          .filter(MachineSite::isPhi)
          .findFirst()
          .ifPresent(
              it ->
                  findings.error(
                      it.opcodeSpan(), Code.MIR_PROPERTY, "this function says 'noPhis: true'"));
    }
    if (scope.function().is("noVRegs")) {
      flow.virtualRegisters().values().stream()
          .findFirst()
          .ifPresent(
              it ->
                  findings.error(
                      it.get(0).span(), Code.MIR_PROPERTY, "this function says 'noVRegs: true'"));
    }
  }

  private static Optional<Mention> breachOfSsa(List<Mention> mentions) {
    boolean defined = false;
    for (Mention mention : mentions) {
      if (mention.register().isDef() && (defined || mention.register().subRegister() != null)) {
        return Optional.of(mention);
      }
      defined |= mention.register().isDef();
    }
    return Optional.empty();
  }
}
