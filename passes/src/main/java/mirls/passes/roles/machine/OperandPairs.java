package mirls.passes.roles.machine;

import mirls.grammar.mir.MachineInstruction;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.SubRegisterIndex;

/** Decodes the operands that belong together in a PHI, a REG_SEQUENCE and their like. */
public final class OperandPairs {
  private OperandPairs() {}

  public static void decode(RoleSheet sheet) {
    MachineInstruction instruction = sheet.instruction();
    int count = instruction.explicitCount();
    boolean phi = instruction.opcode().equals("PHI") || instruction.opcode().equals("G_PHI");
    for (int index = 2; index < count; index++) {
      if (phi && index % 2 == 0) {
        sheet.describe(index - 1, "value when coming from " + sheet.text(index), "");
        sheet.describe(index, "predecessor that supplies " + sheet.text(index - 1), "");
      } else if (SubRegisterPositions.isIndex(instruction, index)) {
        subRegister(sheet, index);
      }
    }
  }

  private static void subRegister(RoleSheet sheet, int index) {
    SubRegisterIndex part =
        SubRegisterPositions.indexOf(sheet.instruction().operand(index), sheet.target())
            .orElse(null);
    if (part == null) {
      sheet.describe(index, "subregister index", "");
      return;
    }
    SubRegisterIndex.Extent extent =
        sheet.subtarget().map(it -> it.extentOf(part)).orElse(part.extent());
    String bits =
        extent.offset() < 0 || extent.size() < 0
            ? ""
            : " (bits " + extent.offset() + " to " + (extent.offset() + extent.size() - 1) + ")";
    sheet.value(
        index,
        "subregister index",
        part.name() + bits,
        sheet.immediate(index).isPresent() ? part.name() : "");
    if (!sheet.instruction().opcode().equals("EXTRACT_SUBREG")) {
      sheet.describe(index - 1, "value for " + part.name() + " of the result", "");
    }
  }
}
