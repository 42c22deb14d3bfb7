package mirls.passes.verify.mir.operands;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.passes.check.Fix;
import mirls.passes.roles.machine.SubRegisterPositions;
import mirls.passes.scope.MirScope;

/**
 * Offers names for numeric subregister indices, whose numbers change from one LLVM to the next.
 *
 * <pre>
 * before: REG_SEQUENCE %0, 3, %1, 11
 * after:  REG_SEQUENCE %0, %subreg.sub0, %1, %subreg.sub1
 * </pre>
 */
public final class NameSubRegisters {
  private NameSubRegisters() {}

  public static List<Fix> offer(MirScope scope, int offset) {
    Placed<MachineInstruction> placed = scope.instructionAt(offset).orElse(null);
    String title = "Write subregister indices by name";
    List<Edit> edits = new ArrayList<>();
    for (int index = 0; placed != null && index < placed.node().operands().size(); index++) {
      if (SubRegisterPositions.isIndex(placed.node(), index)
          && placed.node().operand(index) instanceof MachineOperand.Immediate number) {
        SubRegisterPositions.indexOf(number, scope)
            .ifPresent(
                named ->
                    edits.add(new Edit(placed.span(number), "%subreg." + named.name(), title)));
      }
    }
    return edits.isEmpty() ? List.of() : List.of(new Fix(title, () -> edits));
  }
}
