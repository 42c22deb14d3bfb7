package mirls.passes.roles.assembly;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.AssemblyLine.Part;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Finds the operands of an address by the brackets around them, or by their type. */
record Addresses(RoleSheet sheet, MachineOpcode opcode, Optional<AssemblyLine> line) {

  enum Place {
    NONE,
    ADDRESS,
    /** As in {@code [x1], #16}. */
    AFTER_ADDRESS,
    /** As in {@code v0.s[1]}. */
    LANE
  }

  Place placeOf(int index) {

    Place written =
        line.flatMap(it -> it.lastPartOf(index).map(part -> placeIn(it.text(), part)))
            .orElse(Place.NONE);
    boolean isTyped = opcode.operand(index).filter(it -> it.type().equals("MEMORY")).isPresent();
    return isTyped && written == Place.NONE ? Place.ADDRESS : written;
  }

  private Place placeIn(String text, Part part) {
    int start = part.span().start();
    String own = text.substring(start, part.span().end());
    String brackets = Places.matches("X86|AArch64|ARM|NVPTX", sheet.target().name()) ? "[]" : "()";
    int open = text.lastIndexOf(brackets.charAt(0), start - 1);
    int close = open < 0 ? -1 : text.indexOf(brackets.charAt(1), open);
    if (open > 0
        && close >= start
        && brackets.equals("[]")
        && " ,{".indexOf(text.charAt(open - 1)) < 0) {
      return Place.LANE;
    } else if (!accessesMemory()) {
      return Place.NONE;
    } else if (close >= start
        || Places.matches("[(\\[].*", own)
        || (brackets.equals("()") && text.startsWith("(", part.span().end()))) {
      return Place.ADDRESS;
    }
    return close > 0 && text.startsWith("], ", close) && writesBack()
        ? Place.AFTER_ADDRESS
        : Place.NONE;
  }

  private boolean accessesMemory() {
    return (opcode.is(OpcodeFlag.MAY_LOAD) || opcode.is(OpcodeFlag.MAY_STORE))
        && !opcode.is(OpcodeFlag.CALL)
        && !sheet.target().hasOwnNames();
  }

  private boolean writesBack() {
    return Places.matches("AArch64|ARM", sheet.target().name())
        && opcode.operands().stream().anyMatch(it -> it.tiedTo() >= 0)
        && Places.matches(".*(post|POST|_UPD|Wb|WB|wb).*", opcode.name());
  }

  /** Of the operands of an address, the first that is no plain number. */
  int base(List<Integer> indices) {
    return indices.stream()
        .filter(
            it ->
                sheet.instruction().operand(it) instanceof MachineOperand.Register
                    || (sheet.instruction().operand(it) instanceof MachineOperand.Slot slot
                        && slot.isFrameIndex()))
        .findFirst()
        .orElse(sheet.target().name().equals("NVPTX") && !indices.isEmpty() ? indices.get(0) : -1);
  }
}
