package mirls.passes.roles.machine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;
import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.backend.Encodings;
import mirls.passes.tables.RegisterClass;

/**
 * Says what each operand of inline assembly is, whether flags are written as numbers or in words.
 */
public final class InlineAsmRoles {
  private static final List<String> PROPERTIES =
      List.of(
          "sideeffect",
          "alignstack",
          "inteldialect",
          "mayload",
          "maystore",
          "convergent",
          "unwind");

  /** In the order of {@link InlineAsmGroups#KINDS}. */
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
  private static final Pattern CLASS_IN_COMMENT = Pattern.compile("reg(?:use|def|def-ec):(\\w+)");

  private record Flag(String kind, String constraint) {}

  private InlineAsmRoles() {}

  public static void decode(RoleSheet sheet) {
    if (!sheet.instruction().opcode().startsWith("INLINEASM")) {
      return;
    }
    sheet.describe(0, "assembly text", "");
    sheet
        .immediate(1)
        .ifPresent(bits -> sheet.value(1, "properties", Encodings.bits(bits, PROPERTIES), ""));
    if (InlineAsmGroups.properties(sheet.instruction())
        instanceof MachineOperand.AssemblyWords it) {
      sheet.value(
          1,
          "properties",
          it.words().stream().map(Attribute::name).collect(Collectors.joining(" ")),
          "");
    }
    List<Integer> borders = InlineAsmGroups.borders(sheet.instruction());
    for (int group = 0; group + 1 < borders.size(); group++) {
      int index = borders.get(group);
      int count = borders.get(group + 1) - index - 1;
      Flag flag =
          sheet.instruction().operand(index) instanceof MachineOperand.AssemblyWords it
              ? inWords(it.words())
              : inNumber(sheet, index);
      sheet.value(
          index,
          "flag word of $" + group,
          flag.kind + flag.constraint + ", " + Wording.count(count, "operand"),
          "$" + group);
      for (int member = 1; member <= count; member++) {
        sheet.describe(
            index + member,
            flag.kind + " $" + group,
            count == 1 ? "" : "part " + member + " of " + count);
      }
    }
  }

  private static Flag inWords(List<Attribute> words) {
    Attribute first = words.get(0);
    int kind = Math.max(0, InlineAsmGroups.KINDS.indexOf(first.name()));
    String constraint =
        first.argument().isEmpty()
            ? ""
            : kind <= LAST_REGISTER_KIND
                ? " of " + first.argument().toLowerCase(Locale.ROOT)
                : " with the constraint " + first.argument();
    return new Flag(
        KINDS.get(kind),
        constraint
            + Attribute.find(words, "tiedto").map(tie -> ", tied to " + tie.argument()).orElse("")
            + Attribute.find(words, "foldable")
                .map(unused -> ", which may become memory")
                .orElse(""));
  }

  private static Flag inNumber(RoleSheet sheet, int index) {
    long word = sheet.immediate(index).orElseThrow();
    String kind = KINDS.get((int) (word & 7));
    if ((word >> 31 & 1) != 0) {
      return new Flag(kind, ", tied to $" + (word >> 16 & 0x7FFF));
    }
    int classNumber = (int) (word >> 16 & 0x3FFF) - 1;
    return new Flag(
        kind,
        (word & 7) <= LAST_REGISTER_KIND && classNumber >= 0
            ? registerClass(sheet, index, classNumber)
            : "");
  }

  /** Each release numbers its classes anew, so the comment that LLVM printed knows better. */
  private static String registerClass(RoleSheet sheet, int index, int number) {
    Optional<String> byNumber =
        sheet
            .target()
            .registerClass(number)
            .filter(unused -> sheet.scope().yardstick().fitsTables())
            .map(RegisterClass::name);
    Matcher comment = CLASS_IN_COMMENT.matcher(sheet.commentAfter(index));
    if (!comment.lookingAt()) {
      return byNumber.map(" of "::concat).orElse("");
    }
    String name = comment.group(1).toLowerCase(Locale.ROOT);
    return " of "
        + name
        + byNumber
            .filter(it -> !it.equals(name))
            .map(
                it ->
                    " (says the comment; to "
                        + sheet.scope().tables()
                        + " the number means "
                        + it
                        + ")")
            .orElse("");
  }
}
