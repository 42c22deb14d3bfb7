package mirls.passes.roles.machine;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/**
 * What {@code generic-opcodes.txt} says of an opcode that all targets share.
 *
 * @param sentence empty for a target's own opcode
 * @param operands none if the opcode has others in these tables
 */
public record GenericOpcode(String sentence, List<GenericOpcode.Operand> operands) {
  /** How the text after an operand's name gives its meaning. */
  public enum Telling {
    DESCRIPTION,
    VALUE,
    DECODER
  }

  public record Operand(String name, boolean repeats, Telling telling, String text) {
    private static final Pattern FORM = Pattern.compile("(.*?)(\\.\\.\\.)?(?:(, | = | @)(.*))?");

    static Operand read(String written) {
      Matcher parts = FORM.matcher(written);
      if (!parts.matches() || parts.group(3) == null) {
        return new Operand(
            written.replace("...", ""), written.endsWith("..."), Telling.DESCRIPTION, "");
      }
      Telling telling =
          switch (parts.group(3)) {
            case " = " -> Telling.VALUE;
            case " @" -> Telling.DECODER;
            default -> Telling.DESCRIPTION;
          };
      return new Operand(parts.group(1), parts.group(2) != null, telling, parts.group(4));
    }
  }

  public static GenericOpcode of(MachineOpcode opcode) {
    return opcode.derived(GenericOpcode.class, GenericOpcode::read);
  }

  /** The name of each operand. One that may repeat ends in three dots. */
  public List<String> names() {
    return operands.stream()
        .map(it -> it.name().replace(" {n}", "") + (it.repeats() ? "..." : ""))
        .toList();
  }

  private static GenericOpcode read(MachineOpcode opcode) {
    GenericOpcodeTable.Entry entry = GenericOpcodeTable.ENTRIES.get(opcode.name());
    if (entry == null) {
      return new GenericOpcode("", List.of());
    }
    return new GenericOpcode(
        entry.sentence(),
        entry.layouts().stream()
            .map(GenericOpcode::layout)
            .filter(layout -> fits(layout, opcode))
            .findFirst()
            .orElse(List.of()));
  }

  static List<Operand> layout(String line) {
    return line.equals("-")
        ? List.of()
        : Pattern.compile(" ; ").splitAsStream(line).map(Operand::read).toList();
  }

  static boolean fits(List<Operand> layout, MachineOpcode opcode) {
    int declared = opcode.operands().size();
    return opcode.is(OpcodeFlag.VARIADIC)
        ? layout.size() >= declared
        : layout.size() == declared && layout.stream().noneMatch(Operand::repeats);
  }
}
