package mirls.passes.roles;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.target.MachineOpcode;
import mirls.passes.target.OperandInfo;

/** Decodes the five operands of an X86 address: base, scale, index, displacement and segment. */
final class X86Addresses {
  private static final List<String> PARTS =
      List.of("base", "scale", "index", "displacement", "segment");
  private static final String NONE = MachineOperand.Register.NONE;

  private X86Addresses() {}

  static void decode(RoleSheet sheet) {
    List<OperandInfo> infos = sheet.opcode().map(MachineOpcode::operands).orElse(List.of());
    for (int base = 0;
        base + PARTS.size() <= Math.min(infos.size(), sheet.instruction().explicitCount());
        base++) {
      if (infos.get(base + 4).classNames().equals(List.of("segment_reg"))
          && infos.get(base + 1).classNames().isEmpty()
          && !infos.get(base + 2).classNames().isEmpty()) {
        String address = address(sheet, base);
        for (int part = 0; part < PARTS.size(); part++) {
          String text = sheet.text(base + part);
          sheet.value(
              base + part,
              PARTS.get(part) + " of the address " + address,
              text.equals(NONE) ? "none" : text,
              part == 0 ? address : "");
        }
        sheet.remark("Address: " + address);
      }
    }
  }

  private static String address(RoleSheet sheet, int base) {
    String index = sheet.text(base + 2);
    String scale = sheet.text(base + 1);
    String segment = sheet.text(base + 4);
    String sum =
        Stream.of(
                sheet.text(base),
                index.equals(NONE) || scale.equals("1") ? index : scale + "*" + index,
                sheet.text(base + 3))
            .filter(term -> !term.equals(NONE) && !term.equals("0"))
            .collect(Collectors.joining(" + "))
            .replace("+ -", "- ");
    return (segment.equals(NONE) ? "" : segment + ":") + "[" + (sum.isEmpty() ? "0" : sum) + "]";
  }
}
