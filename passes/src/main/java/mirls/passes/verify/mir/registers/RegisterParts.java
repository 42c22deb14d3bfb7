package mirls.passes.verify.mir.registers;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;

/** Marks a subregister index that a class lacks, and an {@code undef} definition without one. */
public final class RegisterParts {
  private RegisterParts() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (operand instanceof MachineOperand.Register register && register.isVirtual()) {
        checkPart(scope, site, register, findings);
      }
    }
  }

  private static void checkPart(
      MirScope scope, MachineSite site, MachineOperand.Register register, Findings findings) {
    Word part = register.subRegister();
    if (part != null) {
      RegisterClass own = RegisterKinds.of(scope).kindOf(register.name()).registerClass();
      if (own != null
          && !scope.target().subRegisterIndex(part.text()).map(own::supports).orElse(true)) {
        findings.error(
            site.span(part),
            Code.MIR_REGISTER_CLASS,
            "not every register of " + own.name() + " has a " + part.text());
      }
    } else if (register.isDef() && register.has(RegisterFlag.UNDEF)) {
      findings.error(
          site.span(register),
          Code.MIR_OPERAND_KIND,
          "'undef' on a definition says that the other parts are not read, so it needs a subregister index");
    }
  }
}
