package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.SubRegisterPositions;
import mirls.passes.scope.MirScope;

/**
 * Checks the pairs of a REG_SEQUENCE, and offers names for numeric subregister indices, whose
 * numbers change from one LLVM to the next.
 *
 * <pre>
 * before: REG_SEQUENCE %0, 3, %1, 11
 * after:  REG_SEQUENCE %0, %subreg.sub0, %1, %subreg.sub1
 * </pre>
 */
final class SubRegisterOperands {
  private SubRegisterOperands() {}

  static void check(MirScope scope, Findings findings) {
    for (Placed<MachineInstruction> placed : scope.instructions()) {
      if (placed.node().opcode().equals("REG_SEQUENCE")) {
        checkPairs(placed, findings);
      }
    }
  }

  private static void checkPairs(Placed<MachineInstruction> placed, Findings findings) {
    MachineInstruction sequence = placed.node();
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
            "mir.operand-kind",
            "expected "
                + (wantsIndex ? "a subregister index" : "a register")
                + ", found "
                + OperandKinds.describe(operand));
      } else if (!wantsIndex && index == sequence.operands().size() - 1) {
        findings.error(
            placed.span(operand),
            "mir.operand-count",
            "expected a subregister index after this register");
      }
    }
  }

  static List<Fix> offer(MirScope scope, int offset) {
    Placed<MachineInstruction> placed = scope.instructionAt(offset).orElse(null);
    String title = "Write subregister indices by name";
    List<Edit> edits = new ArrayList<>();
    for (int index = 0; placed != null && index < placed.node().operands().size(); index++) {
      if (SubRegisterPositions.isIndex(placed.node(), index)
          && placed.node().operand(index) instanceof MachineOperand.Immediate number) {
        SubRegisterPositions.indexOf(number, scope.target())
            .ifPresent(
                named ->
                    edits.add(new Edit(placed.span(number), "%subreg." + named.name(), title)));
      }
    }
    return edits.isEmpty() ? List.of() : List.of(new Fix(title, () -> edits));
  }
}
