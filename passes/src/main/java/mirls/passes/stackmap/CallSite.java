package mirls.passes.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRecord;
import org.jspecify.annotations.Nullable;

/**
 * The record that llc emits for one STATEPOINT, STACKMAP or PATCHPOINT.
 *
 * @param liveOuts from DWARF number to size; null if a pass has yet to work them out
 */
public record CallSite(
    long id, List<Entry> entries, @Nullable SortedMap<Integer, Integer> liveOuts) {
  /** A location, and in a word or two why it is there. */
  public record Entry(Location location, String role) {}

  /** Empty if the instruction is malformed, or in a layout that llc no longer reads. */
  static Optional<CallSite> of(StackMap map, Locations locations) {
    if (map.fault() != null
        || map.form() == StackMap.Form.OLD_STATEPOINT
        || map.gcPairs().size() < map.pairs().size()) {
      return Optional.empty();
    }
    List<Entry> entries = new ArrayList<>();
    if (map.isStatepoint()) {
      for (Field field : List.of(Field.CONVENTION, Field.FLAGS, Field.DEOPT_COUNT)) {
        entries.add(new Entry(Location.constant(map.valueOf(field).orElseThrow()), field.title()));
      }
    } else if (map.valueOf(Field.CONVENTION).orElse(0) == CallingConventions.ANY_REG) {
      addRegistersOfCall(map, locations, entries);
    }
    add(Section.LIVE, map, locations, entries);
    add(Section.DEOPT, map, locations, entries);
    List<StackMap.GcPair> pairs = map.gcPairs();
    for (int i = 0; i < pairs.size(); i++) {
      entries.add(new Entry(locations.of(map, pairs.get(i).base()), "pair " + i + ", base"));
      entries.add(new Entry(locations.of(map, pairs.get(i).derived()), "pair " + i + ", derived"));
    }
    add(Section.ALLOCAS, map, locations, entries);
    return Optional.of(
        new CallSite(map.valueOf(Field.ID).orElseThrow(), entries, liveOuts(map, locations)));
  }

  /** With {@code anyregcc}, the runtime must be told where the result and the arguments are. */
  private static void addRegistersOfCall(StackMap map, Locations locations, List<Entry> entries) {
    map.results().stream()
        .findFirst()
        .ifPresent(it -> entries.add(new Entry(locations.ofRegister(map, it), "result")));
    for (int i = 0; i < map.arguments().size(); i++) {
      if (map.operand(map.arguments().get(i)) instanceof MachineOperand.Register) {
        entries.add(new Entry(locations.ofRegister(map, map.arguments().get(i)), "argument " + i));
      }
    }
  }

  private static void add(Section section, StackMap map, Locations locations, List<Entry> entries) {
    List<StackMapRecord> records = map.records(section);
    for (int i = 0; i < records.size(); i++) {
      entries.add(new Entry(locations.of(map, records.get(i)), section.noun() + " " + i));
    }
  }

  private static @Nullable SortedMap<Integer, Integer> liveOuts(StackMap map, Locations locations) {
    MachineOperand.Built last = null;
    for (MachineOperand operand : map.instruction().operands()) {
      if (operand instanceof MachineOperand.Built list
          && list.kind() == MachineOperand.Built.Kind.LIVE_OUT) {
        last = list;
      }
    }
    SortedMap<Integer, Integer> sizes = new TreeMap<>();
    for (Word register : last == null ? List.<Word>of() : last.arguments()) {
      locations
          .dwarf(register.text())
          .ifPresent(it -> sizes.merge(it.number(), it.size(), Math::max));
    }
    return last == null && map.form() == StackMap.Form.PATCHPOINT ? null : sizes;
  }

  /** Such as {@code #4: Indirect [R#7 + 20], size: 8}, for each entry. */
  List<String> locationLines(LongToIntFunction pool) {
    List<String> lines = new ArrayList<>();
    entries.forEach(it -> lines.add("#" + (lines.size() + 1) + ": " + it.location.spelling(pool)));
    return lines;
  }

  String liveOutLine() {
    return liveOuts == null
        ? "live-outs: not known before stackmap-liveness"
        : liveOuts.entrySet().stream()
            .map(it -> "R#" + it.getKey() + " (" + (it.getValue() & 0xFF) + "-bytes) ")
            .collect(Collectors.joining("", liveOuts.size() + " live-outs: [ ", "]"));
  }
}
