package mirls.passes.verify.mir.operands;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.machine.RegSequence;
import mirls.passes.scope.MirScope;

/** Marks a REG_SEQUENCE that is not a whole result and pairs of a register and its place. */
public final class RegisterSequences {
  private RegisterSequences() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (!site.opcode().equals("REG_SEQUENCE")) {
      return;
    }
    RegSequence<MachineOperand> sequence = RegSequence.of(site.instruction());
    if (sequence.result() instanceof MachineOperand.Register result
        && (result.isPhysical() || result.subRegister() != null)) {
      findings.error(
          site.span(result),
          Code.MIR_OPERAND_KIND,
          "expected a whole virtual register as the result");
    }
    boolean endsThere = sequence.operands().size() == site.instruction().operands().size();
    for (RegSequence.Part<MachineOperand> part : sequence.parts()) {
      MachineOperand place = part.place();
      if (!(part.value() instanceof MachineOperand.Register)) {
        findings.error(
            site.span(part.value()),
            Code.MIR_OPERAND_KIND,
            "expected a register, found " + OperandKinds.describe(part.value()));
      } else if (place == null && endsThere) {
        findings.error(
            site.span(part.value()),
            Code.MIR_OPERAND_COUNT,
            "expected a subregister index after this register");
      } else if (place != null
          && !(place instanceof MachineOperand.Immediate
              || place instanceof MachineOperand.Symbol)) {
        findings.error(
            site.span(place),
            Code.MIR_OPERAND_KIND,
            "expected a subregister index, found " + OperandKinds.describe(place));
      } else if (place instanceof MachineOperand.Immediate index
          && !scope.subtargets().isEmpty()
          && (index.value() != (int) index.value()
              || scope.target().subRegisterIndex((int) index.value()).isEmpty())) {
        findings.error(
            site.span(place),
            Code.MIR_IMMEDIATE,
            scope.target() + " has no subregister index " + index.value());
      }
    }
  }
}
