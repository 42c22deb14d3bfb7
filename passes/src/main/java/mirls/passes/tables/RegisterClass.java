package mirls.passes.tables;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** A register class. Its size depends on the hardware mode: see {@link Subtarget#sizeOf}. */
public final class RegisterClass {
  /** The spill size and alignment are in bytes. A scalable class has its smallest size. */
  public record Size(int bits, int spillBytes, int spillAlignment) {}

  /** AMDGPU's kinds of register, each a bit of TSFlags that {@code amdgpu-flags.txt} names. */
  public enum Holding {
    VGPR,
    AGPR,
    SGPR
  }

  private final Target target;
  private final String name;
  private final int number;
  private final List<String> sizes;
  private final boolean allocatable;
  private final Set<Holding> holdings = EnumSet.noneOf(Holding.class);
  private final String membersKey;
  private final String subClassesKey;
  private final String indicesKey;
  private final String narrowedKey;
  private final String resultsKey;
  private final Map<List<Integer>, Optional<RegisterClass>> narrowings = new ConcurrentHashMap<>();

  private final Map<List<Integer>, Boolean> fittingParts = new ConcurrentHashMap<>();

  RegisterClass(Target target, String name, List<String> row) {
    this.target = target;
    this.name = name;
    number = Integer.parseInt(row.get(0));
    sizes = Table.items(row.get(1));
    allocatable = row.get(2).equals("a");
    for (Holding holding : Holding.values()) {
      if (target.hasBit(Long.parseLong(row.get(3)), holding.name())) {
        holdings.add(holding);
      }
    }
    membersKey = row.get(4);
    subClassesKey = row.get(5);
    indicesKey = row.get(6);
    narrowedKey = row.get(7);
    resultsKey = row.get(8);
  }

  public String name() {
    return name;
  }

  public int number() {
    return number;
  }

  public boolean isAllocatable() {
    return allocatable;
  }

  /** Whether it has registers of these kinds, and of no other. */
  public boolean holdsExactly(Set<Holding> kinds) {
    return holdings.equals(kinds);
  }

  public boolean contains(PhysicalRegister register) {
    return target.set(membersKey).get(register.number());
  }

  public int memberCount() {
    return target.set(membersKey).cardinality();
  }

  public List<PhysicalRegister> members() {
    return target.registers().numbered(target.set(membersKey));
  }

  /** Whether a register of the other class will do wherever this one is asked for. */
  public boolean includes(RegisterClass other) {
    return target.set(subClassesKey).get(other.number);
  }

  /** The largest class that both include. */
  public Optional<RegisterClass> commonSubClass(RegisterClass other) {
    BitSet common = (BitSet) target.set(subClassesKey).clone();
    common.and(target.set(other.subClassesKey));
    return target.registerClass(common.nextSetBit(0));
  }

  /** Whether every member has that subregister. */
  public boolean supports(SubRegisterIndex index) {
    return subClassWith(index).filter(this::equals).isPresent();
  }

  /** The largest class within this one whose members all have that subregister. */
  public Optional<RegisterClass> subClassWith(SubRegisterIndex index) {
    return entry(narrowedKey, index)
        .flatMap(it -> it.equals(Table.NOTHING) ? Optional.of(this) : numbered(it));
  }

  /** The largest class within this one whose members have that subregister in another class. */
  public Optional<RegisterClass> subClassWith(SubRegisterIndex index, RegisterClass wanted) {
    Predicate<RegisterClass> fits =
        it -> it.supports(index) && it.subRegisterClass(index).filter(wanted::includes).isPresent();
    // LLVM numbers a class before those within it.
    return narrowings.computeIfAbsent(
        List.of(index.number(), wanted.number),
        unused ->
            fits.test(this)
                ? Optional.of(this)
                : target.registerClasses().numbered(target.set(subClassesKey)).stream()
                    .filter(fits)
                    .findFirst());
  }

  /** Whether it holds a type that is not of its size, as a mask of lanes holds one bit. */
  public boolean holdsDespiteSize(int lanes, long bits) {
    return target
        .table()
        .find("holds", name)
        .filter(it -> it.contains(lanes + ":" + bits))
        .isPresent();
  }

  /** Whether that part of each member is in another class. */
  public boolean hasEachPartIn(SubRegisterIndex index, RegisterClass wanted) {
    return fittingParts.computeIfAbsent(
        List.of(index.number(), wanted.number),
        unused ->
            members().stream()
                .allMatch(it -> it.subRegister(index).filter(wanted::contains).isPresent()));
  }

  /** The class of that part of the members. */
  public Optional<RegisterClass> subRegisterClass(SubRegisterIndex index) {
    return entry(resultsKey, index).filter(it -> !it.equals(Table.NOTHING)).flatMap(this::numbered);
  }

  /** The indices that every member has. */
  public List<SubRegisterIndex> subRegisterIndices() {
    return target.subRegisterIndices().numbered(target.set(indicesKey)).stream()
        .filter(this::supports)
        .toList();
  }

  Size size(int mode) {
    String size = Table.inMode(sizes, mode);
    return new Size(Table.number(size, 0), Table.number(size, 1), Table.number(size, 2));
  }

  /** A list has one entry for each index that some member has. */
  private Optional<String> entry(String listKey, SubRegisterIndex index) {
    BitSet indices = target.set(indicesKey);
    return indices.get(index.number())
        ? Optional.of(target.list(listKey).get(indices.get(0, index.number()).cardinality()))
        : Optional.empty();
  }

  private Optional<RegisterClass> numbered(String entry) {
    return target.registerClass(Integer.parseInt(entry));
  }

  @Override
  public String toString() {
    return name;
  }
}
