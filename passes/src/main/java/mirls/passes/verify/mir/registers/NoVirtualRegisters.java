package mirls.passes.verify.mir.registers;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** Marks the first virtual register of a function that says it has none. */
public final class NoVirtualRegisters {
  private NoVirtualRegisters() {}

  public static void check(MirScope scope, MirFlow flow, Findings findings) {
    if (scope.is("noVRegs")) {
      flow.virtualRegisters().values().stream()
          .findFirst()
          .ifPresent(
              it ->
                  findings.error(
                      it.mentions().get(0).span(),
                      Code.MIR_PROPERTY,
                      "this function says 'noVRegs: true'"));
    }
  }
}
