package mirls.passes.verify.mir.operands;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.machine.Insertion;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;

/** Marks the value of an INSERT_SUBREG that is larger than its place. */
public final class InsertedSizes {
  private InsertedSizes() {}

  public static void check(
      MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    Insertion insertion = Insertion.of(site.instruction()).orElse(null);
    if (insertion == null
        || subtarget.isInferred()
        || !(insertion.value() instanceof MachineOperand.Register value)
        || !(insertion.place() instanceof MachineOperand.Symbol place)
        || !value.isVirtual()
        || value.subRegister() != null) {
      return;
    }
    RegisterClass own = RegisterKinds.of(scope).kindOf(value.name()).registerClass();
    int room =
        scope
            .target()
            .subRegisterIndex(place.name())
            .map(it -> subtarget.extentOf(it).size())
            .orElse(0);
    if (own != null && room > 0 && subtarget.sizeOf(own).bits() > room) {
      findings.error(
          site.span(value),
          Code.MIR_REGISTER_CLASS,
          "expected something that fits into " + place.name() + ", found a " + own.name());
    }
  }
}
