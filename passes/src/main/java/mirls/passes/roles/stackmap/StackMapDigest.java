package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Section;

/** One section of a stack map in few words: the call, the deopt values or the gc pairs. */
public record StackMapDigest(String label, List<String> items) {
  /** None if the instruction is malformed, as its sections are then in doubt. */
  public static List<StackMapDigest> of(StackMap map) {
    if (map.fault() != null) {
      return List.of();
    }
    List<StackMapDigest> digest = new ArrayList<>();
    digest.add(new StackMapDigest(map.indexOf(Field.TARGET) < 0 ? "site" : "call", call(map)));
    if (!map.isStatepoint()) {
      digest.add(new StackMapDigest("live", values(map, Section.LIVE)));
      return digest;
    }
    digest.add(new StackMapDigest("deopt", values(map, Section.DEOPT)));
    if (!map.records(Section.ALLOCAS).isEmpty()) {
      digest.add(new StackMapDigest("allocas", values(map, Section.ALLOCAS)));
    }
    List<Integer> registers = map.gcRegisters();
    digest.add(
        new StackMapDigest(
            "gc pairs", map.gcPairs().stream().map(it -> pair(map, it, registers)).toList()));
    return digest;
  }

  private static List<String> call(StackMap map) {
    List<String> items = new ArrayList<>();
    if (map.indexOf(Field.TARGET) >= 0) {
      items.add(
          map.arguments().stream()
              .map(map::nameOf)
              .collect(Collectors.joining(", ", map.nameOf(map.indexOf(Field.TARGET)) + "(", ")")));
    }
    items.add("id " + map.nameOf(map.indexOf(Field.ID)));
    map.valueOf(Field.CONVENTION)
        .ifPresent(it -> items.add("cc " + CallingConventions.name(it).orElse(Long.toString(it))));
    if (map.valueOf(Field.FLAGS).orElse(0) != 0) {
      items.add("flags " + StackMaps.describeFlags(map.valueOf(Field.FLAGS).orElseThrow()));
    }
    if (map.valueOf(Field.BYTES).orElse(0) != 0) {
      items.add(map.nameOf(map.indexOf(Field.BYTES)) + " " + map.titleOf(Field.BYTES));
    }
    return items;
  }

  private static List<String> values(StackMap map, Section section) {
    return map.records(section).stream().map(record -> record.brief(map)).toList();
  }

  private static String pair(StackMap map, StackMap.GcPair pair, List<Integer> registers) {
    String derived = pair.derived().brief(map);
    String base = pair.base().brief(map);
    int def = registers.indexOf(pair.derived().first());
    boolean isRenamed =
        def >= 0 && def < map.instruction().defCount() && !map.nameOf(def).equals(derived);
    return derived
        + (base.equals(derived) ? " (own base)" : " (base " + base + ")")
        + (isRenamed ? " → " + map.nameOf(def) : "");
  }
}
