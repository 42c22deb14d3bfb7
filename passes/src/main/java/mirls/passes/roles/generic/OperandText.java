package mirls.passes.roles.generic;

import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.RoleSheet;

/** How the meaning of one operand names another. */
final class OperandText {
  private OperandText() {}

  /**
   * A register keeps its subregister, and a constant loses its type. Empty if it is not written.
   */
  static Optional<String> of(RoleSheet sheet, int index) {
    MachineOperand operand = sheet.instruction().operand(index);
    if (operand == null || operand.isImplicit() || operand.start() == operand.end()) {
      return Optional.empty();
    } else if (operand instanceof MachineOperand.Register it && it.subRegister() != null) {
      return Optional.of(it.name() + "." + it.subRegister().text());
    } else if (operand instanceof MachineOperand.Immediate it) {
      return Optional.of(Long.toString(it.value()));
    }
    return Optional.of(
        operand instanceof MachineOperand.TypedConstant it ? it.literal() : sheet.text(index));
  }
}
