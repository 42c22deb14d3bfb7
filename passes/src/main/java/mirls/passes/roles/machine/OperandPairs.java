package mirls.passes.roles.machine;

import java.util.List;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineInstruction;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.SubRegisterIndex;

/** Decodes the operands that belong together in a PHI, a REG_SEQUENCE and their like. */
public final class OperandPairs {
  private OperandPairs() {}

  public static void decode(RoleSheet sheet) {
    MachineInstruction instruction = sheet.instruction();
    List<Integer> indices = IntStream.range(0, instruction.explicitCount()).boxed().toList();
    if (instruction.opcode().equals("PHI") || instruction.opcode().equals("G_PHI")) {
      new Phi<>(indices).inputs().forEach(input -> incoming(sheet, input));
    }
    for (int index : indices) {
      if (SubRegisterPositions.isIndex(instruction, index)) {
        subRegister(sheet, index);
      }
    }
  }

  private static void incoming(RoleSheet sheet, Phi.Input<Integer> input) {
    Integer block = input.block();
    if (block != null) {
      sheet.describe(input.value(), "value when coming from " + sheet.text(block), "");
      sheet.describe(block, "predecessor that supplies " + sheet.text(input.value()), "");
    }
  }

  private static void subRegister(RoleSheet sheet, int index) {
    SubRegisterIndex part =
        SubRegisterPositions.indexOf(sheet.instruction().operand(index), sheet.scope())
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
