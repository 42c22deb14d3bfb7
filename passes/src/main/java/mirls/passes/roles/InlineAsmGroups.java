package mirls.passes.roles;

import java.util.List;
import mirls.grammar.text.Wording;
import mirls.passes.target.Target;

/**
 * Decodes inline assembly: its text, its properties, then groups of a flag word and its operands.
 */
final class InlineAsmGroups {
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

  static void decode(RoleSheet sheet) {
    if (!sheet.instruction().opcode().startsWith("INLINEASM")) {
      return;
    }
    sheet.describe(0, "assembly text", "");
    sheet
        .immediate(1)
        .ifPresent(bits -> sheet.value(1, "properties", Encodings.bits(bits, PROPERTIES), ""));
    int index = 2;
    for (int group = 0; sheet.immediate(index).isPresent(); group++) {
      long word = sheet.immediate(index).orElseThrow();
      int count = (int) (word >> 3 & 0x1FFF);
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
      index += count + 1;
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
