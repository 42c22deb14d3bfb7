package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;

/**
 * Which gc pointer each def of a well-formed STATEPOINT is the new value of. LLVM goes by position:
 * def K belongs to the K-th gc pointer in a register. Where the text says otherwise, its author may
 * have meant either.
 */
public final class Ties {
  private static final int MOST_READINGS = 8;

  /** Finding the readings takes time for each def and pointer. */
  private static final int MOST_REGISTERS = 256;

  private final StackMap map;
  private final int defs;
  private final List<Integer> registers;

  private Ties(StackMap map) {
    this.map = map;
    this.defs = map.instruction().defCount();
    this.registers = map.gcRegisters();
  }

  /** The number in an operand's {@code (tied-def N)}, or -1. */
  public static int written(StackMap map, int index) {
    return map.operand(index) instanceof MachineOperand.Register register ? register.tiedTo() : -1;
  }

  public static boolean areRight(StackMap map) {
    Ties ties = new Ties(map);
    return map.form() != StackMap.Form.STATEPOINT
        || (ties.defs <= ties.registers.size()
            && IntStream.range(0, map.end()).filter(it -> written(map, it) >= 0).count()
                == ties.defs
            && IntStream.range(0, ties.defs)
                .allMatch(def -> written(map, ties.registers.get(def)) == def));
  }

  /**
   * What wrong ties may have meant. Each reading has, for each def, the index of its gc pointer.
   */
  public static List<List<Integer>> readings(StackMap map) {
    return new Ties(map).readings();
  }

  private List<List<Integer>> readings() {
    List<Integer> strays =
        IntStream.range(0, map.end())
            .filter(index -> written(map, index) >= 0 && !isGcRegister(index))
            .boxed()
            .toList();
    if (defs > registers.size()
        || registers.size() > MOST_REGISTERS
        || strays.stream().anyMatch(index -> index < map.indexOf(StackMap.Field.DEOPT_COUNT))) {
      return List.of();
    }
    List<Integer> namesakes = namesakes();
    if (namesakes.size() == defs) {
      return List.of(namesakes);
    }
    // A def that was meant for a value which is no gc pointer must not get another one.
    if (strays.stream()
        .anyMatch(stray -> where(it -> nameAt(it).equals(nameAt(stray))).isEmpty())) {
      return List.of();
    }
    Set<List<Integer>> readings = new LinkedHashSet<>();
    List<Integer> marked = where(index -> tieOf(index, strays) >= 0);
    // An untied pointer is a candidate only if too few are tied.
    complete(
        new ArrayList<>(), marked.size() >= defs ? marked : registers, claims(strays), readings);
    if (marked.size() == defs) {
      readings.add(marked);
    }
    return List.copyOf(readings);
  }

  /** Once tied operands share a register, the names tell. The list ends at a def that has none. */
  private List<Integer> namesakes() {
    Set<Integer> found = new LinkedHashSet<>();
    for (int def = 0; def == found.size() && def < defs; def++) {
      String name = nameAt(def);
      where(index -> nameAt(index).equals(name) && !found.contains(index)).stream()
          .findFirst()
          .ifPresent(found::add);
    }
    return List.copyOf(found);
  }

  /** For each def, the one gc pointer that says it is tied to it, or -1. */
  private List<Integer> claims(List<Integer> strays) {
    return IntStream.range(0, defs)
        .mapToObj(def -> where(index -> tieOf(index, strays) == def))
        .map(claimants -> claimants.size() == 1 ? claimants.get(0) : -1)
        .toList();
  }

  /** The defs that nothing claims take free candidates, in the order of both. */
  private void complete(
      List<Integer> start, List<Integer> candidates, List<Integer> claims, Set<List<Integer>> all) {
    List<Integer> reading = new ArrayList<>(start);
    while (reading.size() < defs && claims.get(reading.size()) >= 0) {
      reading.add(claims.get(reading.size()));
    }
    if (reading.size() == defs) {
      all.add(reading);
      return;
    }
    Set<Integer> claimed = new HashSet<>(claims);
    List<Integer> free = candidates.stream().filter(it -> !claimed.contains(it)).toList();
    long wanted = claims.subList(reading.size(), defs).stream().filter(it -> it < 0).count();
    for (int i = 0; i + wanted <= free.size() && all.size() < MOST_READINGS; i++) {
      reading.add(free.get(i));
      complete(reading, free.subList(i + 1, free.size()), claims, all);
      reading.remove(reading.size() - 1);
    }
  }

  /** A gc pointer's own tie, or else one that went to the same register in another section. */
  private int tieOf(int register, List<Integer> strays) {
    return Stream.concat(Stream.of(register), strays.stream())
        .filter(index -> nameAt(index).equals(nameAt(register)) && written(map, index) >= 0)
        .map(index -> written(map, index))
        .findFirst()
        .orElse(-1);
  }

  private boolean isGcRegister(int index) {
    return Collections.binarySearch(registers, index) >= 0;
  }

  private List<Integer> where(IntPredicate test) {
    return registers.stream().filter(test::test).toList();
  }

  private String nameAt(int index) {
    return ((MachineOperand.Register) map.operand(index)).name();
  }
}
