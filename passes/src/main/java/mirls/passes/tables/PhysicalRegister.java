package mirls.passes.tables;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A physical register. A tuple such as {@code $vgpr0_vgpr1} is a register of its own. */
public final class PhysicalRegister {
  private final Target target;
  private final String name;
  private final int number;
  private final BitSet units;
  private final String partsKey;
  private final boolean constant;
  private volatile @Nullable List<PhysicalRegister> withParts;
  private volatile @Nullable List<RegisterClass> classes;

  PhysicalRegister(Target target, String name, List<String> row) {
    this.target = target;
    this.name = "$".concat(name);
    number = Integer.parseInt(row.get(0));
    units = Table.set(row.get(1));
    partsKey = row.get(2);
    constant = row.get(3).equals("c");
  }

  /** From each subregister index to the distance between the two registers' numbers. */
  static Map<Integer, Integer> readParts(List<String> row) {
    Map<Integer, Integer> parts = new LinkedHashMap<>();
    row.forEach(part -> parts.put(Table.number(part, 0), Table.number(part, 1)));
    return parts;
  }

  /** With its {@code $}. */
  public String name() {
    return name;
  }

  public int number() {
    return number;
  }

  /** The smallest pieces that it is made of, numbered from 0. The set is the caller's to change. */
  public BitSet units() {
    return (BitSet) units.clone();
  }

  public boolean overlaps(PhysicalRegister other) {
    return units.intersects(other.units);
  }

  /** Whether another register is this one or a part of it. */
  public boolean contains(PhysicalRegister other) {
    return number == other.number
        || (overlaps(other) && target.parts(partsKey).containsValue(other.number - number));
  }

  public Optional<PhysicalRegister> subRegister(SubRegisterIndex index) {
    return Optional.ofNullable(target.parts(partsKey).get(index.number()))
        .flatMap(distance -> target.registers().numbered(number + distance));
  }

  /** Every part, at any depth. */
  public Map<SubRegisterIndex, PhysicalRegister> subRegisters() {
    Map<SubRegisterIndex, PhysicalRegister> found = new LinkedHashMap<>();
    for (int part : target.parts(partsKey).keySet()) {
      target
          .subRegisterIndex(part)
          .ifPresent(index -> found.put(index, subRegister(index).orElseThrow()));
    }
    return found;
  }

  /** Itself first, then its subregisters. */
  public List<PhysicalRegister> withParts() {
    List<PhysicalRegister> known = withParts;
    if (known == null) {
      known = Stream.concat(Stream.of(this), subRegisters().values().stream()).toList();
      withParts = known;
    }
    return known;
  }

  /** The classes that hold it, by name. */
  public List<RegisterClass> classes() {
    List<RegisterClass> known = classes;
    if (known == null) {
      Catalog<RegisterClass> all = target.registerClasses();
      known = all.names().stream().map(all::get).filter(it -> it.contains(this)).toList();
      classes = known;
    }
    return known;
  }

  /** Whether it always reads the same, as a zero register does. */
  public boolean isConstant() {
    return constant;
  }

  /** Whether it is reserved on every sampled subtarget, with and without a frame pointer. */
  public boolean isAlwaysReserved() {
    return isAmong("reserved");
  }

  /** Whether it is in a class that holds any type, as tuples often are. */
  public boolean isUntyped() {
    return isAmong("untyped");
  }

  /**
   * Whether nothing aliases, allocates or reserves it, as with {@code $eflags}. Only of such a
   * live-in does LLVM's verifier ask that each predecessor provides it.
   */
  public boolean isFlags() {
    return isAmong("flags");
  }

  /** Whether some mode may reserve it. {@link Subtarget#mayReserve} knows which. */
  public boolean mayBeReserved() {
    return isAmong("reservable") || !target.knowsReservations();
  }

  private boolean isAmong(String key) {
    return target.registerSets(key).stream().anyMatch(set -> set.get(number));
  }

  @Override
  public String toString() {
    return name;
  }
}
