package mirls.passes.tables;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.text.Recent;

/**
 * One of LLVM's backends, such as X86: what holds whatever the CPU. Names are spelt as in MIR. Like
 * all that it hands out, it is immutable and any thread may use it.
 */
public final class Target {
  private static final List<BitSet> NO_REGISTERS = List.of(new BitSet());

  private final String name;
  private final Table table;
  private final Catalog<MachineOpcode> opcodes;
  private final Catalog<PhysicalRegister> registers;
  private final Catalog<RegisterClass> classes;
  private final Catalog<RegisterBank> banks;
  private final Catalog<SubRegisterIndex> indices;
  private final Catalog<RegisterMask> masks;
  private final Catalog<CpuFeature> features;
  private final Catalog<List<String>> cpus;
  private final Catalog<BitSet> sets;
  private final Catalog<List<String>> lists;
  private final Catalog<OperandInfo> operands;
  private final Catalog<Set<String>> cpuGroups;
  private final Catalog<Map<Integer, Integer>> parts;
  private final Catalog<List<BitSet>> registerSets;
  private final Catalog<List<BitSet>> reservations;
  private final Catalog<Branch> branches;
  private final Recent<String, List<RegisterMask>> listedMasks = new Recent<>(64);
  private final Set<String> callFrameOpeners = new HashSet<>();
  private final Set<String> callFrameClosers = new HashSet<>();
  private final Map<String, Catalog<Long>> values = new ConcurrentHashMap<>();

  Target(String name, Table table) {
    this.name = name;
    this.table = table;
    opcodes = new Catalog<>(table, "op", (key, row) -> new MachineOpcode(this, key, row));
    registers = new Catalog<>(table, "reg", (key, row) -> new PhysicalRegister(this, key, row));
    classes = new Catalog<>(table, "class", (key, row) -> new RegisterClass(this, key, row));
    banks = new Catalog<>(table, "bank", RegisterBank::new);
    indices = new Catalog<>(table, "subreg", (key, row) -> new SubRegisterIndex(this, key, row));
    masks = new Catalog<>(table, "mask", (key, row) -> new RegisterMask(this, key, row));
    features = new Catalog<>(table, "feature", CpuFeature::read);
    cpus = new Catalog<>(table, "cpu", (key, row) -> table.row("features", row.get(0)));
    sets = new Catalog<>(table, "set", (key, row) -> Table.set(row.get(0)));
    reservations = new Catalog<>(table, "reserves", (key, row) -> Table.sets(row));
    branches = new Catalog<>(table, "branch", Branch::read);
    lists = new Catalog<>(table, "list", (key, row) -> row);
    operands = new Catalog<>(table, "operand", (key, row) -> OperandInfo.read(row));
    cpuGroups = new Catalog<>(table, "cpus", (key, row) -> Set.copyOf(row));
    parts = new Catalog<>(table, "parts", (key, row) -> PhysicalRegister.readParts(row));
    registerSets = new Catalog<>(table, "target", (key, row) -> Table.sets(row));
    table.forEach(
        "call-frame",
        "",
        (opcode, effect) ->
            (effect.equals("opens") ? callFrameOpeners : callFrameClosers).add(opcode));
  }

  public String name() {
    return name;
  }

  /** The target's own opcodes and the generic ones. */
  public Catalog<MachineOpcode> opcodes() {
    return opcodes;
  }

  /** By name without the {@code $}. */
  public Catalog<PhysicalRegister> registers() {
    return registers;
  }

  public Catalog<RegisterClass> registerClasses() {
    return classes;
  }

  public Catalog<RegisterBank> registerBanks() {
    return banks;
  }

  public Catalog<SubRegisterIndex> subRegisterIndices() {
    return indices;
  }

  public Catalog<RegisterMask> registerMasks() {
    return masks;
  }

  /** By name, or as a listing has it if that leaves no doubt of what it preserves. */
  public Optional<RegisterMask> registerMask(String written) {
    if (!ListedMask.isOne(written)) {
      return masks.find(written);
    }
    List<RegisterMask> alike =
        listedMasks.get(written, 1, () -> ListedMask.of(written).candidates(this));
    return alike.stream()
        .findFirst()
        .filter(first -> alike.stream().allMatch(first::preservesTheSameAs));
  }

  public Catalog<CpuFeature> features() {
    return features;
  }

  /** Each CPU with the features that it names; {@link Subtarget} adds those that they imply. */
  public Catalog<List<String>> cpus() {
    return cpus;
  }

  public Optional<MachineOpcode> opcode(String name) {
    return opcodes.find(name);
  }

  /** By name, with or without the {@code $}. */
  public Optional<PhysicalRegister> register(String name) {
    return registers.find(name.startsWith("$") ? name.substring(1) : name);
  }

  public Optional<RegisterClass> registerClass(String name) {
    return classes.find(name);
  }

  /** By the number that flag words of inline assembly hold. */
  public Optional<RegisterClass> registerClass(int number) {
    return classes.numbered(number);
  }

  public Optional<SubRegisterIndex> subRegisterIndex(String name) {
    return indices.find(name);
  }

  public Optional<SubRegisterIndex> subRegisterIndex(int number) {
    return indices.numbered(number);
  }

  /** Whether an opcode sets up the frame of a call, as {@code ADJCALLSTACKDOWN} mostly does. */
  public boolean opensCallFrame(String opcode) {
    return callFrameOpeners.contains(opcode);
  }

  public boolean hasCallFrames() {
    return !callFrameOpeners.isEmpty();
  }

  public boolean closesCallFrame(String opcode) {
    return callFrameClosers.contains(opcode);
  }

  /** By opcode. There are none if the target analyses no branch, or {@link #knowsBranches} not. */
  public Catalog<Branch> branches() {
    return branches;
  }

  public boolean knowsBranches() {
    return table.find("target", "branches").isPresent();
  }

  /** In bytes, as a call leaves it. Known for the backends that emit stack maps. */
  public OptionalInt stackAlignment() {
    return table.find("stack", "alignment").stream()
        .mapToInt(row -> Integer.parseInt(row.get(0)))
        .findFirst();
  }

  /** Flags in {@code target-flags(...)} of which an operand has at most one, written first. */
  public Catalog<Long> directFlags() {
    return values("direct-flag");
  }

  /** Flags in {@code target-flags(...)} that combine. */
  public Catalog<Long> bitmaskFlags() {
    return values("bitmask-flag");
  }

  /** The quoted flags of memory operands. */
  public Catalog<Long> memoryFlags() {
    return values("memory-flag");
  }

  /** The names in {@code target-index(...)}. */
  public Catalog<Long> targetIndices() {
    return values("target-index");
  }

  private Catalog<Long> values(String kind) {
    return values.computeIfAbsent(
        kind, it -> new Catalog<>(table, kind, (key, row) -> Long.valueOf(row.get(0))));
  }

  Table table() {
    return table;
  }

  BitSet set(String key) {
    return sets.get(key);
  }

  List<String> list(String key) {
    return lists.get(key);
  }

  OperandInfo operand(String key) {
    return operands.get(key);
  }

  Set<String> cpuGroup(String key) {
    return cpuGroups.get(key);
  }

  Map<Integer, Integer> parts(String key) {
    return parts.get(key);
  }

  /** For each feature, the further registers that it reserves in each mode. */
  Catalog<List<BitSet>> reservations() {
    return reservations;
  }

  /** The sets of registers in a {@code target} row; one that is empty if the table lacks it. */
  List<BitSet> registerSets(String key) {
    return registerSets.find(key).orElse(NO_REGISTERS);
  }

  /** If not, any register may be reserved. */
  boolean knowsReservations() {
    return registerSets.has("reservable");
  }

  /** Whether the table spells this target's own flags and operands, as that of AMDGPU may. */
  public boolean hasOwnNames() {
    return !values("bit").names().isEmpty();
  }

  List<Catalog<?>> catalogs() {
    return List.of(
        opcodes,
        registers,
        classes,
        banks,
        indices,
        masks,
        features,
        cpus,
        sets,
        parts,
        reservations,
        branches,
        values("bit"),
        directFlags(),
        bitmaskFlags(),
        memoryFlags(),
        targetIndices());
  }

  /** Whether TSFlags have a bit that the table names. */
  boolean hasBit(long targetFlags, String name) {
    return values("bit").find(name).filter(bit -> (targetFlags >>> bit & 1) != 0).isPresent();
  }

  @Override
  public String toString() {
    return name;
  }
}
