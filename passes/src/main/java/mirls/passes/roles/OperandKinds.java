package mirls.passes.roles;

import java.util.Locale;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;

/** Names the kind of a machine operand, for "expected ..., found ...". */
public final class OperandKinds {
  private OperandKinds() {}

  public static String describe(MachineOperand flagged) {
    MachineOperand operand = flagged.bare();
    if (operand instanceof MachineOperand.Register register) {
      return "the register " + register.name();
    } else if (operand instanceof MachineOperand.Immediate immediate) {
      return "the immediate " + immediate.value();
    } else if (operand instanceof MachineOperand.TypedConstant constant) {
      return "a constant of type " + constant.type();
    } else if (operand instanceof MachineOperand.Slot slot) {
      return slot.kind().prefix() + Integer.toUnsignedString(slot.number());
    } else if (operand.isRegisterMask()) {
      return "a register mask";
    } else if (operand instanceof MachineOperand.Symbol symbol) {
      return symbol.kind() == MachineOperand.Symbol.Kind.SUBREGISTER_INDEX
          ? "a subregister index"
          : Wording.shorten(symbol.name());
    } else if (operand instanceof MachineOperand.AssemblyWords) { return "words of inline assembly"; } else if (operand instanceof MachineOperand.Built built) {
      String kind = built.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
      return (kind.startsWith("i") ? "an " : "a ") + kind;
    }
    return operand instanceof MachineOperand.OfMetadata ? "metadata" : "a CFI directive";
  }
}
