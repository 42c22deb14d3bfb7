package mirls.passes.tables;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One LLVM's facts about its backends and intrinsics. A table is read when it is first needed, and
 * all that is derived from it lives and dies with this object. Any thread may use it.
 */
public final class LlvmTables {
  public static final LlvmTables BUNDLED =
      new LlvmTables(LlvmTables.class::getResourceAsStream, true);

  private static final String GENERIC = "generic";

  /** The tables that every set has, whatever its backends. */
  public static final List<String> SHARED = List.of(GENERIC, "intrinsics", "triples");

  private static final int MOST_SUBTARGETS = 1000;

  private interface Source {
    /** Null if there is no such file. */
    @Nullable InputStream open(String file) throws IOException;
  }

  private final Source source;
  private final boolean isTrusted;
  private final Map<String, Optional<Table>> tables = new ConcurrentHashMap<>();
  private final Map<String, Optional<Target>> targets = new ConcurrentHashMap<>();
  private final Map<TargetSpec, Optional<Subtarget>> subtargets = new ConcurrentHashMap<>();
  private final Map<String, Optional<AssemblyTable>> assemblies = new ConcurrentHashMap<>();
  private @Nullable Catalog<Intrinsic> intrinsics;
  private @Nullable PassNames passNames;
  private @Nullable Map<String, String> architectures;

  private LlvmTables(Source source, boolean isTrusted) {
    this.source = source;
    this.isTrusted = isTrusted;
  }

  /**
   * The tables that the generator wrote to a folder, which may lack some backends.
   *
   * @throws UnusableTables if there are none, or one is of another format or LLVM, cut short,
   *     garbled or unreadable
   */
  public static LlvmTables in(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new UnusableTables(folder, "is no folder of tables");
    }
    if (SHARED.stream().noneMatch(name -> Files.exists(folder.resolve(name + ".txt")))) {
      throw new UnusableTables(folder, "holds no tables");
    }
    LlvmTables opened =
        new LlvmTables(
            file ->
                Files.isRegularFile(folder.resolve(file))
                    ? Files.newInputStream(folder.resolve(file))
                    : null,
            false);
    // Better now than in the middle of a check.
    SHARED.forEach(opened::table);
    opened.backends().forEach(backend -> opened.find(AssemblyTable.nameFor(backend)));
    opened.find(PassNames.TABLE);
    return opened;
  }

  /** LLVM's major version. */
  public int version() {
    return table(GENERIC).llvmVersion();
  }

  /** The backends that have a table, such as {@code X86} and {@code AMDGPU}. It reads them all. */
  public List<String> backends() {
    return architectures().keySet().stream().filter(name -> find(name).isPresent()).toList();
  }

  /** For each backend that a triple leads to, one of its architectures. */
  synchronized Map<String, String> architectures() {
    if (architectures == null) {
      Map<String, String> found = new TreeMap<>();
      table("triples")
          .forEach(
              "triple",
              "",
              (key, backend) -> found.putIfAbsent(backend, Table.split(key, '/').get(0)));
      architectures = found;
    }
    return architectures;
  }

  /** Empty unless it is one of the {@link #backends}. */
  public Optional<Target> target(String backend) {
    return targets.computeIfAbsent(
        backend, name -> find(name).map(table -> new Target(name, table)));
  }

  /** Empty for tables that were made without it. */
  public Optional<AssemblyTable> assembly(Target target) {
    return assemblies.computeIfAbsent(
        target.name(), name -> find(AssemblyTable.nameFor(name)).map(AssemblyTable::new));
  }

  /** Empty for tables that were made without them. */
  public synchronized Optional<PassNames> passNames() {
    if (passNames == null) {
      passNames = find(PassNames.TABLE).map(PassNames::new).orElse(null);
    }
    return Optional.ofNullable(passNames);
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
    Optional<Table> table = tables.computeIfAbsent(name, this::read);
    if (table.isPresent() && !name.equals(GENERIC) && table.get().llvmVersion() != version()) {
      throw new UnusableTables(
          "%s.txt is from LLVM %d, and the others are from %s"
              .formatted(name, table.get().llvmVersion(), this));
    }
    return table;
  }

  private Optional<Table> read(String name) {
    String file = name.concat(".txt");
    try (InputStream in = source.open(file)) {
      if (in == null) {
        return Optional.empty();
      }
      Table table = new Table(file, in.readAllBytes());
      if (!isTrusted) {
        Integrity.require(name, table);
      }
      return Optional.of(table);
    } catch (IOException | InvalidPathException unreadable) {
      throw new UnusableTables(file + " cannot be read: " + unreadable.getMessage(), unreadable);
    }
  }

  /** As messages name it. */
  @Override
  public String toString() {
    return "LLVM " + version();
  }
}
