package mirls.passes.tables;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One LLVM's facts about its backends and intrinsics. A table is read when it is first needed, and
 * all that is derived from it lives and dies with this object. Any thread may use it.
 */
public final class LlvmTables {
  public static final LlvmTables BUNDLED = new LlvmTables(LlvmTables.class::getResourceAsStream);

  private static final String GENERIC = "generic";
  private static final int MOST_SUBTARGETS = 1000;

  private interface Source {
    /** Null if there is no such file. */
    @Nullable InputStream open(String file) throws IOException;
  }

  private final Source source;
  private final Map<String, Optional<Table>> tables = new ConcurrentHashMap<>();
  private final Map<String, Optional<Target>> targets = new ConcurrentHashMap<>();
  private final Map<TargetSpec, Optional<Subtarget>> subtargets = new ConcurrentHashMap<>();
  private @Nullable Catalog<Intrinsic> intrinsics;

  private LlvmTables(Source source) {
    this.source = source;
  }

  /**
   * The tables that the generator wrote to a folder, which may lack some backends.
   *
   * @throws UnusableTables if one is of another format or LLVM, cut short or unreadable
   */
  public static LlvmTables in(Path folder) {
    LlvmTables opened =
        new LlvmTables(
            file ->
                Files.exists(folder.resolve(file))
                    ? Files.newInputStream(folder.resolve(file))
                    : null);
    // Better now than in the middle of a check.
    List.of(GENERIC, "intrinsics").forEach(opened::table);
    opened.backends();
    return opened;
  }

  /** LLVM's major version. */
  public int version() {
    return table(GENERIC).llvmVersion();
  }

  /** The backends that have a table, such as {@code X86} and {@code AMDGPU}. It reads them all. */
  public List<String> backends() {
    Set<String> backends = new TreeSet<>();
    table("triples").forEach("triple", "", (key, backend) -> backends.add(backend));
    return backends.stream().filter(name -> find(name).isPresent()).toList();
  }

  /** Empty unless it is one of the {@link #backends}. */
  public Optional<Target> target(String backend) {
    return targets.computeIfAbsent(
        backend, name -> find(name).map(table -> new Target(name, table)));
  }

  /** Has only the opcodes that all targets share: COPY, PHI, STATEPOINT, G_ADD and their like. */
  public Target generic() {
    return target(GENERIC).orElseThrow();
  }

  /** Empty if there is no backend for the triple. */
  public Optional<Subtarget> subtarget(TargetSpec spec) {
    // Every prefix of a RUN line that is being typed comes by here.
    if (subtargets.size() > MOST_SUBTARGETS) {
      subtargets.clear();
    }
    return subtargets.computeIfAbsent(spec, this::makeSubtarget);
  }

  private Optional<Subtarget> makeSubtarget(TargetSpec spec) {
    return triple(spec.triple())
        .flatMap(
            triple ->
                target(triple.backend()).map(target -> new Subtarget(this, spec, triple, target)));
  }

  Optional<Triple> triple(String text) {
    return Triple.parse(table("triples"), text);
  }

  /** By base name without the {@code @}, such as {@code llvm.memcpy}. */
  public synchronized Catalog<Intrinsic> intrinsics() {
    if (intrinsics == null) {
      Table table = table("intrinsics");
      intrinsics =
          new Catalog<>(table, "intrinsic", (name, row) -> Intrinsic.read(table, name, row));
    }
    return intrinsics;
  }

  /** The intrinsic that a function such as {@code llvm.memcpy.p0.p0.i64} is, if any. */
  public Optional<Intrinsic> intrinsic(String name) {
    if (!name.startsWith("llvm.")) {
      return Optional.empty();
    }
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      Optional<Intrinsic> found = intrinsics().find(name.substring(0, end));
      if (found.isPresent()) {
        return end == name.length() ? found : found.filter(Intrinsic::isOverloaded);
      }
    }
    return Optional.empty();
  }

  Table table(String name) {
    return find(name).orElseThrow(() -> new UnusableTables(name + ".txt is missing"));
  }

  private Optional<Table> find(String name) {
    Optional<Table> table = tables.computeIfAbsent(name, it -> read(it.concat(".txt")));
    if (table.isPresent() && !name.equals(GENERIC) && table.get().llvmVersion() != version()) {
      throw new UnusableTables(
          "%s.txt is from LLVM %d, and the others are from %s"
              .formatted(name, table.get().llvmVersion(), this));
    }
    return table;
  }

  private Optional<Table> read(String file) {
    try (InputStream in = source.open(file)) {
      return in == null ? Optional.empty() : Optional.of(new Table(file, in.readAllBytes()));
    } catch (IOException unreadable) {
      throw new UnusableTables(file + " cannot be read: " + unreadable.getMessage(), unreadable);
    }
  }

  /** As messages name it. */
  @Override
  public String toString() {
    return "LLVM " + version();
  }
}
