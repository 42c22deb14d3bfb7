package mirls.passes.tables;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Names a set of registers as an ABI would: without parts or tuples, and in ranges. */
public final class RegisterRanges {
  private static final int SHORTEST_RANGE = 3;

  private RegisterRanges() {}

  /** Such as {@code $fp}, {@code $lr}, {@code $x19 to $x28}. */
  public static List<String> of(Collection<PhysicalRegister> registers) {
    List<NumberedName> names =
        largest(registers).stream()
            .map(it -> NumberedName.of(it.name()))
            .sorted(NumberedName.ORDER)
            .toList();
    List<String> ranges = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= names.size(); end++) {
      if (end < names.size() && names.get(end).equals(names.get(end - 1).next())) {
        continue;
      }
      if (end - start >= SHORTEST_RANGE) {
        ranges.add(names.get(start) + " to " + names.get(end - 1));
      } else {
        names.subList(start, end).forEach(name -> ranges.add(name.toString()));
      }
      start = end;
    }
    return ranges;
  }

  private static List<PhysicalRegister> largest(Collection<PhysicalRegister> registers) {
    Set<PhysicalRegister> all = Set.copyOf(registers);
    Set<String> names = all.stream().map(PhysicalRegister::name).collect(Collectors.toSet());
    // AMDGPU has thousands of tuples, whose names tell much sooner than their parts.
    List<PhysicalRegister> single =
        all.stream()
            .filter(it -> !joins(it.name(), names))
            .filter(it -> !hasPartsOfAKind(it) || !all.containsAll(it.withParts()))
            .toList();
    Set<PhysicalRegister> parts =
        single.stream().flatMap(it -> it.withParts().stream().skip(1)).collect(Collectors.toSet());
    return single.stream().filter(it -> !parts.contains(it)).toList();
  }

  /** As {@code $x28_fp} joins {@code $x28} and {@code $fp}. */
  private static boolean joins(String name, Set<String> names) {
    return name.contains("_") && names.containsAll(Table.split(name.replace("_", "_$"), '_'));
  }

  private static boolean hasPartsOfAKind(PhysicalRegister register) {
    List<String> parts = register.withParts().stream().skip(1).map(PhysicalRegister::name).toList();
    boolean hasSeveral =
        parts.stream().map(it -> NumberedName.of(it).family()).distinct().count() < parts.size();
    return hasSeveral && !hasUndividedPeers(register);
  }

  /** ARM's {@code $d8} is two registers, but it is of a kind with {@code $d16}, which is not. */
  private static boolean hasUndividedPeers(PhysicalRegister register) {
    return register.units().cardinality() == 2
        && UsualClass.of(register).stream()
            .flatMap(it -> it.members().stream())
            .anyMatch(it -> it.withParts().size() == 1);
  }
}
