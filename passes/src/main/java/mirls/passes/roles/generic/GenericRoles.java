package mirls.passes.roles.generic;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.machine.GenericOpcode;
import mirls.passes.roles.machine.GenericOpcode.Operand;
import mirls.passes.roles.machine.GenericOpcode.Telling;

/** Says what a generic opcode does, and names its operands. */
public final class GenericRoles {
  private GenericRoles() {}

  public static void decode(RoleSheet sheet) {
    GenericOpcode words = sheet.opcode().map(GenericOpcode::of).orElse(null);
    if (words == null || words.sentence().isEmpty()) {
      return;
    }
    sheet.remark(words.sentence());
    MachineInstruction instruction = sheet.instruction();
    if (isOldInstructionReference(instruction)) {
      return;
    }
    List<Operand> layout = words.operands();
    int explicit = instruction.explicitCount();
    int index = 0;
    for (int place = 0; place < layout.size(); place++) {
      Operand operand = layout.get(place);
      boolean isLast = place == layout.size() - 1;
      int count = !operand.repeats() ? 1 : isLast ? explicit : instruction.defCount();
      for (int ordinal = 0; ordinal < count && index < explicit; ordinal++) {
        name(sheet, index++, operand, ordinal);
      }
    }
  }

  /** Up to LLVM 15 it starts with two numbers, and not with the variable. */
  private static boolean isOldInstructionReference(MachineInstruction instruction) {
    return instruction.opcode().equals("DBG_INSTR_REF")
        && instruction.operand(0) instanceof MachineOperand.Immediate;
  }

  private static void name(RoleSheet sheet, int index, Operand operand, int ordinal) {
    String name = fill(sheet, operand.name(), ordinal).orElseThrow();
    if (operand.telling() == Telling.DECODER) {
      sheet.describe(index, name, "");
      GenericValues.decode(sheet, index, name, operand.text());
      return;
    }
    String meaning = fill(sheet, operand.text(), ordinal).orElse("");
    if (operand.telling() == Telling.VALUE) {
      sheet.value(index, name, meaning, "");
    } else {
      sheet.describe(index, name, meaning);
    }
  }

  private static Optional<String> fill(RoleSheet sheet, String text, int ordinal) {
    return Template.fill(
        text,
        place ->
            place.equals("n")
                ? Optional.of(Integer.toString(ordinal))
                : OperandText.of(sheet, Integer.parseInt(place)));
  }
}
