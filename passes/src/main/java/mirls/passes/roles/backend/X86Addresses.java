package mirls.passes.roles.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;

/** Decodes the five operands of an X86 address: base, scale, index, displacement and segment. */
public final class X86Addresses {
  private static final int SCALE = 1;
  private static final int INDEX = 2;
  private static final int DISPLACEMENT = 3;
  private static final int SEGMENT = 4;
  private static final List<String> SEGMENT_CLASS = List.of("segment_reg");
  private static final List<String> PARTS =
      List.of("base", "scale", "index", "displacement", "segment");
  private static final String NONE = MachineOperand.Register.NONE;

  private record Addresses(List<Address> all) {}

  private X86Addresses() {}

  /** The indices of the operands of one address that are limited. */
  public record Address(int scale, int index, int displacement) {
    public int base() {
      return scale - SCALE;
    }
  }

  public static List<Address> of(MachineOpcode opcode) {
    return opcode.derived(Addresses.class, X86Addresses::find).all;
  }

  private static Addresses find(MachineOpcode opcode) {
    return new Addresses(
        starts(opcode).stream()
            .map(base -> new Address(base + SCALE, base + INDEX, base + DISPLACEMENT))
            .toList());
  }

  /** The index of each address's first operand. */
  public static List<Integer> starts(MachineOpcode opcode) {
    List<OperandInfo> infos = opcode.operands();
    List<Integer> starts = new ArrayList<>(0);
    for (int base = 0; base + PARTS.size() <= infos.size(); base++) {
      if (infos.get(base + SEGMENT).classNames().equals(SEGMENT_CLASS)
          && infos.get(base + SCALE).classNames().isEmpty()
          && !infos.get(base + INDEX).classNames().isEmpty()) {
        starts.add(base);
      }
    }
    return starts;
  }

  public static void decode(RoleSheet sheet) {
    for (int base : sheet.opcode().map(X86Addresses::starts).orElse(List.of())) {
      if (base + PARTS.size() <= sheet.instruction().explicitCount()) {
        String address = address(sheet, base);
        for (int part = 0; part < PARTS.size(); part++) {
          String text = term(sheet, base + part);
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
    String index = term(sheet, base + INDEX);
    String scale = term(sheet, base + SCALE);
    String segment = term(sheet, base + SEGMENT);
    String sum =
        Stream.of(
                term(sheet, base),
                index.equals(NONE) || scale.equals("1") ? index : scale + "*" + index,
                term(sheet, base + DISPLACEMENT))
            .filter(term -> !term.equals(NONE) && !term.equals("0"))
            .collect(Collectors.joining(" + "))
            .replace("+ -", "- ");
    return (segment.equals(NONE) ? "" : segment + ":") + "[" + (sum.isEmpty() ? "0" : sum) + "]";
  }

  /** With its subregister, its target flags and its offset, however long a symbol's name is. */
  private static String term(RoleSheet sheet, int index) {
    MachineOperand operand = sheet.instruction().operands().get(index);
    if (operand instanceof MachineOperand.Register register) {
      Word part = register.subRegister();
      return register.name() + (part == null ? "" : "." + part.text());
    }
    String name = sheet.text(index);
    if (operand.bare() instanceof MachineOperand.Symbol symbol
        && name.endsWith("...")
        && symbol.offset() != 0) {
      name = Wording.shorten(symbol.name()) + " + " + symbol.offset();
    }
    return operand instanceof MachineOperand.Flagged flagged
        ? flagged.flags().stream()
                .map(Word::text)
                .collect(Collectors.joining(", ", "target-flags(", ") "))
            + name
        : name;
  }
}
