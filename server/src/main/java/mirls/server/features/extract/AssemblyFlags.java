package mirls.server.features.extract;

import java.util.List;
import java.util.Locale;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineInstruction;
import mirls.passes.roles.machine.InlineAsmGroups;
import mirls.passes.tables.Target;

/**
 * The numbers for the words in which a listing has the flags of inline assembly.
 *
 * <pre>
 * listed: [sideeffect] [attdialect], $0:[reguse], $eax
 * number: 1, 9, $eax
 * </pre>
 */
final class AssemblyFlags {
  /** By bit. */
  private static final List<String> PROPERTIES =
      List.of(
          "sideeffect",
          "alignstack",
          "inteldialect",
          "mayload",
          "maystore",
          "isconvergent",
          "unwind");

  /** By number. */
  private static final List<String> MEMORY_CONSTRAINTS =
      List.of(
          "", "es", "i", "k", "m", "o", "v", "A", "Q", "R", "S", "T", "Um", "Un", "Uq", "Us", "Ut",
          "Uv", "Uy", "X", "Z", "ZB", "ZC", "Zy", "p", "ZQ", "ZR", "ZS", "ZT");

  private static final int COUNT_SHIFT = 3;
  private static final int DETAIL_SHIFT = 16;
  private static final long FOLDABLE = 1L << 30;
  private static final long TIED = 1L << 31;

  private AssemblyFlags() {}

  static long of(Target target, MachineInstruction instruction, int index, List<Attribute> words) {
    List<Integer> borders = InlineAsmGroups.borders(instruction);
    int group = borders.indexOf(index);
    if (group < 0 || group + 1 == borders.size()) {
      return words.stream()
          .map(it -> PROPERTIES.indexOf(it.name()))
          .filter(bit -> bit >= 0)
          .mapToLong(bit -> 1L << bit)
          .sum();
    }
    long count = borders.get(group + 1) - index - 1L;
    Attribute first = words.get(0);
    // A function is listed as memory, with its constraint taken for a class.
    boolean isFunction =
        first.name().equals("mem") && !MEMORY_CONSTRAINTS.contains(first.argument());
    return Math.max(0, InlineAsmGroups.KINDS.indexOf(isFunction ? "func" : first.name()))
        | count << COUNT_SHIFT
        | detail(target, words)
        | (Attribute.find(words, "foldable").isPresent() ? FOLDABLE : 0);
  }

  private static long detail(Target target, List<Attribute> words) {
    String tie = Attribute.find(words, "tiedto").map(Attribute::argument).orElse("");
    if (tie.matches("\\$\\d{1,4}")) {
      return TIED | Long.parseLong(tie.substring(1)) << DETAIL_SHIFT;
    }
    String constraint = words.get(0).argument();
    long number =
        words.get(0).name().equals("mem") && MEMORY_CONSTRAINTS.contains(constraint)
            ? MEMORY_CONSTRAINTS.indexOf(constraint)
            : target
                .registerClass(constraint.toLowerCase(Locale.ROOT))
                .map(it -> it.number() + 1)
                .orElse(0);
    return number << DETAIL_SHIFT;
  }
}
