package mirls.passes.verify.mir.operands;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.machine.SubRegisterPositions;
import mirls.passes.scope.MirScope;

/** Marks a REG_SEQUENCE that is not a whole result and pairs of a register and its place. */
public final class RegisterSequences {

  private RegisterSequences() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (site.opcode().equals("REG_SEQUENCE")) {
      checkPairs(site.placed(), findings);
    }
  }

  private static void checkPairs(Placed<MachineInstruction> placed, Findings findings) {
    MachineInstruction sequence = placed.node();
    if (sequence.operand(0) instanceof MachineOperand.Register result
        && (result.isPhysical() || result.subRegister() != null)) {
      findings.error(
          placed.span(result),
          Code.MIR_OPERAND_KIND,
          "expected a whole virtual register as the result");
    }
    for (int index = 1; index < sequence.explicitCount(); index++) {
      MachineOperand operand = sequence.operands().get(index);
      boolean wantsIndex = SubRegisterPositions.isIndex(sequence, index);
      boolean fits =
          wantsIndex
              ? operand instanceof MachineOperand.Immediate
                  || operand instanceof MachineOperand.Symbol
              : operand instanceof MachineOperand.Register;
      if (!fits) {
        findings.error(
            placed.span(operand),
            Code.MIR_OPERAND_KIND,
            "expected "
                + (wantsIndex ? "a subregister index" : "a register")
                + ", found "
                + OperandKinds.describe(operand));
      } else if (!wantsIndex && index == sequence.operands().size() - 1) {
        findings.error(
            placed.span(operand),
            Code.MIR_OPERAND_COUNT,
            "expected a subregister index after this register");
      }
    }
  }
}
