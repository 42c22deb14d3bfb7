package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineOperand;

/**
 * The operands of a stack map that belong together, such as the four of a spill.
 *
 * @param group the same for the rows of one list
 */
public record StackMapRow(int first, int last, String text, String role, String group) {
  /** In the order of the operands. Those that a fault puts in doubt share the last row. */
  public static List<StackMapRow> of(StackMap map) {
    List<StackMapRow> rows = new ArrayList<>();
    for (int def = 0; def < map.instruction().defCount(); def++) {
      rows.add(row(map, def, def, map.isStatepoint() ? "relocated gc pointer" : "result", ""));
    }
    map.fields()
        .forEach(
            (field, index) ->
                rows.add(
                    row(
                        map,
                        map.tagOf(field) < 0 ? index : map.tagOf(field),
                        index,
                        map.titleOf(field),
                        "")));
    for (int i = 0; i < map.arguments().size(); i++) {
      rows.add(row(map, map.arguments().get(i), map.arguments().get(i), "call argument", " " + i));
    }
    map.sections()
        .forEach(
            (section, records) -> {
              for (int i = 0; i < records.size(); i++) {
                StackMapRecord record = records.get(i);
                rows.add(row(map, record.first(), record.last(), section.noun(), " " + i));
              }
            });
    for (int i = 0; i < map.pairs().size(); i++) {
      StackMap.Pair pair = map.pairs().get(i);
      rows.add(row(map, pair.base(), pair.derived(), "gc map entry", " " + i));
    }
    rows.removeIf(row -> row.last >= map.firstInDoubt());
    rows.sort(Comparator.comparingInt(StackMapRow::first));
    int decoded = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).last + 1;
    if (decoded < map.end()) {
      rows.add(row(map, decoded, map.end() - 1, "not decoded", ""));
    }
    for (int index = map.end(); index < map.instruction().operands().size(); index++) {
      MachineOperand operand = map.operand(index);
      String role =
          operand instanceof MachineOperand.Register register
              ? (register.isDef() ? "implicit def" : "implicit use")
              : operand.isRegisterMask() ? "preserved registers" : "live registers";
      rows.add(row(map, index, index, role, ""));
    }
    return rows;
  }

  private static StackMapRow row(StackMap map, int first, int last, String noun, String number) {
    String text =
        IntStream.rangeClosed(first, last).mapToObj(map::nameOf).collect(Collectors.joining(", "));
    return new StackMapRow(first, last, text, noun + number, noun);
  }
}
