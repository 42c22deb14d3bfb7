package mirls.passes.tables;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A target with a triple, a CPU and features: what one run of {@code llc} compiles for. Two are
 * equal if the same tables were asked for them in the same words.
 */
public final class Subtarget {
  private final LlvmTables tables;
  private final TargetSpec spec;
  private final Triple triple;
  private final Target target;

  private final FeatureSet features;
  private final int hardwareMode;
  private final String label;
  private final BitSet reservable;
  private volatile @Nullable RegisterPolicy policy;

  Subtarget(LlvmTables tables, TargetSpec spec, Triple triple, Target target) {
    this.tables = tables;
    this.spec = spec;
    this.triple = triple;
    this.target = target;
    features = new FeatureSet(target, spec.cpu(), triple, spec.attrs());
    hardwareMode = features.hardwareMode(triple);
    label = makeLabel();
    reservable = findReservable();
  }

  public LlvmTables tables() {
    return tables;
  }

  public TargetSpec spec() {
    return spec;
  }

  public Target target() {
    return target;
  }

  /** The CPU that was asked for; empty if none was. */
  public String cpu() {
    return spec.cpu();
  }

  /**
   * Whether the target was only inferred from opcodes and registers. Its names then hold, but the
   * triple, the features and the hardware mode are not to be relied on.
   */
  public boolean isInferred() {
    return spec.inferred();
  }

  /**
   * Whether a CPU was asked for, and the tables have it. If not, a feature that is off proves
   * little.
   */
  public boolean hasKnownCpu() {
    return target.cpus().has(spec.cpu());
  }

  /** By the name that {@code -mattr} takes, such as {@code gfx10-insts}. */
  public boolean has(String feature) {
    return features.names().contains(feature);
  }

  /**
   * Whether any function may have a register reserved here: by the mode, the system or a feature,
   * or as its frame pointer.
   */
  public boolean mayReserve(PhysicalRegister register) {
    return reservable.get(register.number()) || !target.knowsReservations();
  }

  /**
   * Whether a function may also reserve it by what it asks for: as the base pointer of a realigned
   * frame, for its calling convention, or for load hardening.
   */
  public boolean mayReserveOnRequest(PhysicalRegister register) {
    return inMode(target.registerSets("on-request")).anyMatch(set -> set.get(register.number()));
  }

  public RegisterPolicy registerPolicy() {
    RegisterPolicy known = policy;
    if (known == null) {
      known = new RegisterPolicy(this);
      policy = known;
    }
    return known;
  }

  private Stream<BitSet> inMode(List<BitSet> sets) {
    return isInferred() ? sets.stream() : Stream.of(Table.inMode(sets, hardwareMode));
  }

  private BitSet findReservable() {
    BitSet found = new BitSet();
    // An inferred target may have any mode and feature, but hardly one that takes ordinary
    // registers away.
    Stream.concat(
            Stream.of(target.registerSets("reservable")),
            target.reservations().names().stream()
                .filter(feature -> isInferred() ? !feature.matches("reserve-.*|e") : has(feature))
                .map(target.reservations()::get))
        .flatMap(this::inMode)
        .forEach(found::or);
    return found;
  }

  public Set<String> features() {
    return Collections.unmodifiableSet(features.names());
  }

  public int hardwareMode() {
    return hardwareMode;
  }

  /** The class that an operand needs here, if it has one. */
  public Optional<RegisterClass> classOf(OperandInfo operand) {
    return operand.classNames().isEmpty()
        ? Optional.empty()
        : target.registerClass(Table.inMode(operand.classNames(), hardwareMode));
  }

  public RegisterClass.Size sizeOf(RegisterClass registerClass) {
    return registerClass.size(hardwareMode);
  }

  public SubRegisterIndex.Extent extentOf(SubRegisterIndex index) {
    return index.extent(hardwareMode);
  }

  /** How a stack map names a register, given with its {@code $}. */
  public Optional<DwarfRegister> dwarfRegister(String name) {
    // The table has the numbers of x86-64, and 32-bit x86 has others.
    if (target.name().equals("X86") && !has("64bit-mode") && !isInferred()) {
      return Optional.empty();
    }
    return target
        .table()
        .find("dwarf", name.substring(1))
        .map(
            row ->
                new DwarfRegister(
                    Integer.parseInt(row.get(0)),
                    sizeOf(target.registerClasses().get(row.get(1))).spillBytes()));
  }

  /** The kind of system, as the tables name it. */
  String system() {
    return triple.system();
  }

  /** The triple's default data layout. */
  public String dataLayout() {
    return triple.dataLayout();
  }

  /** What to add to a place in a listing, such as {@code SP+8}, for the offset that MIR has. */
  public int localAreaOffset() {
    return triple.localArea();
  }

  /** What a call with that convention's number preserves. Known for x86-64 and AArch64. */
  public Optional<RegisterMask> preservedBy(int callingConvention) {
    boolean x86 = target.name().equals("X86");
    if (x86 && !has("64bit-mode")) {
      return Optional.empty();
    }
    String system =
        switch (triple.system()) {
          case "darwin" -> "darwin";
          case "windows", "mingw" -> "windows";
          default -> "";
        };
    String vectors = has("avx512f") ? "avx512f" : has("avx") ? "avx" : "";
    String key = system + "/" + vectors + "/";
    return target
        .table()
        .find("convention", key + callingConvention)
        .or(() -> target.table().find("convention", key + 0))
        .flatMap(row -> target.registerMasks().find(row.get(0)));
  }

  /** A short name for messages: {@code gfx900}, {@code riscv64 +v}. */
  public String label() {
    return label;
  }

  private String makeLabel() {
    if (isInferred()) {
      return target.name();
    }
    String name = spec.cpu().isEmpty() ? Triple.architectureOf(spec.triple()) : spec.cpu();
    boolean isBrief = !spec.attrs().isEmpty() && Table.split(spec.attrs(), ',').size() <= 2;
    return isBrief ? name + " " + spec.attrs() : name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Subtarget that && target.equals(that.target) && spec.equals(that.spec);
  }

  @Override
  public int hashCode() {
    return spec.hashCode();
  }

  @Override
  public String toString() {
    return label();
  }
}
