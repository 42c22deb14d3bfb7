package mirls.passes.roles.machine;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;
import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.backend.Encodings;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/**
 * Decodes inline assembly: its text, its properties, then groups of a flag word and its operands.
 */
public final class InlineAsmGroups {
  private static final List<String> PROPERTIES =
      List.of(
          "sideeffect",
          "alignstack",
          "inteldialect",
          "mayload",
          "maystore",
          "convergent",
          "unwind");
  private static final List<String> KINDS =
      List.of(
          "invalid",
          "input",
          "output",
          "early-clobber output",
          "clobber",
          "immediate",
          "memory",
          "function");
  private static final int LAST_REGISTER_KIND = 3;

  private InlineAsmGroups() {}

  public static @Nullable MachineOperand text(MachineInstruction instruction) {
    return instruction.operand(0);
  }

  public static @Nullable MachineOperand properties(MachineInstruction instruction) {
    return instruction.operand(1);
  }

  /** The index of each flag word, and then that at which the last group should end. */
  public static List<Integer> borders(MachineInstruction instruction) {
    List<Integer> borders = new ArrayList<>(List.of(2));
    for (int index = 2; instruction.operand(index) instanceof MachineOperand.Immediate word; ) {
      index += (int) (word.value() >> 3 & 0x1FFF) + 1;
      borders.add(index);
    }
    return borders;
  }

  public static void decode(RoleSheet sheet) {
    if (!sheet.instruction().opcode().startsWith("INLINEASM")) {
      return;
    }
    sheet.describe(0, "assembly text", "");
    sheet
        .immediate(1)
        .ifPresent(bits -> sheet.value(1, "properties", Encodings.bits(bits, PROPERTIES), ""));
    List<Integer> borders = borders(sheet.instruction());
    for (int group = 0; group + 1 < borders.size(); group++) {
      int index = borders.get(group);
      long word = sheet.immediate(index).orElseThrow();
      int count = borders.get(group + 1) - index - 1;
      String kind = KINDS.get((int) (word & 7));
      sheet.value(
          index,
          "flag word of $" + group,
          kind + constraint(word, sheet.target()) + ", " + Wording.count(count, "operand"),
          "$" + group);
      for (int member = 1; member <= count; member++) {
        sheet.describe(
            index + member,
            kind + " $" + group,
            count == 1 ? "" : "part " + member + " of " + count);
      }
    }
  }

  private static String constraint(long word, Target target) {
    if ((word >> 31 & 1) != 0) {
      return ", tied to $" + (word >> 16 & 0x7FFF);
    }
    int classNumber = (int) (word >> 16 & 0x3FFF) - 1;
    return (word & 7) <= LAST_REGISTER_KIND && classNumber >= 0
        ? target.registerClass(classNumber).map(it -> " of " + it.name()).orElse("")
        : "";
  }
}
