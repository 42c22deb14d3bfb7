package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.machine.SubRegisterPositions;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.Subtarget;

/**
 * Checks the parts of a REG_SEQUENCE or an INSERT_SUBREG, and offers names for numeric subregister
 * indices, whose numbers change from one LLVM to the next.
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
      } else if (placed.node().opcode().equals("INSERT_SUBREG")) {
        checkInsertion(scope, placed, findings);
      }
    }
  }

  private static void checkInsertion(
      MirScope scope, Placed<MachineInstruction> placed, Findings findings) {
    if (scope.subtargets().isEmpty()
        || scope.subtargets().get(0).isInferred()
        || !(placed.node().operand(2) instanceof MachineOperand.Register value)
        || !(placed.node().operand(3) instanceof MachineOperand.Symbol place)
        || !value.isVirtual()
        || value.subRegister() != null) {
      return;
    }
    RegisterClass own = RegisterKinds.of(scope).kindOf(value.name()).registerClass();
    SubRegisterIndex index = scope.target().subRegisterIndex(place.name()).orElse(null);
    if (own != null
        && index != null
        && scope.subtargets().stream().allMatch(it -> exceeds(it, own, index))) {
      findings.error(
          placed.span(value),
          Code.MIR_REGISTER_CLASS,
          "expected something that fits into " + index.name() + ", found a " + own.name());
    }
  }

  private static boolean exceeds(Subtarget subtarget, RegisterClass value, SubRegisterIndex place) {
    int room = subtarget.extentOf(place).size();
    return room > 0 && subtarget.sizeOf(value).bits() > room;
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
