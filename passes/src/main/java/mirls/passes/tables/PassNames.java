package mirls.passes.tables;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The names by which LLVM's tools are asked for passes. */
public final class PassNames {
  /** The name of its table. */
  public static final String TABLE = "passes";

  /**
   * What is known of a name.
   *
   * @param description LLVM's for a legacy pass; otherwise such as "function pass"
   * @param backends those that register it; empty if LLVM has it without any. llc takes a legacy
   *     name whatever the triple, but a pipeline takes only the names of the triple's backend.
   * @param parameters what may stand in {@code <>} after the name, as LLVM lists it. It lists none
   *     for machine passes and a backend's passes, though some take them.
   */
  public record Pass(String description, List<String> backends, List<String> parameters) {
    public boolean isFor(String backend) {
      return backends.isEmpty() || backends.contains(backend);
    }
  }

  private final Table table;
  private final SortedMap<String, Pass> legacy = new TreeMap<>();
  private final SortedMap<String, Pass> pipeline = new TreeMap<>();
  private final SortedMap<String, Pass> analyses = new TreeMap<>();

  PassNames(Table table) {
    this.table = table;
    for (String name : table.keys("legacy", "")) {
      List<String> row = table.row("legacy", name);
      String description = Table.orEmpty(String.join(" ", row.subList(1, row.size())));
      legacy.put(name, new Pass(description, Table.items(row.get(0)), List.of()));
    }
    table.keys("pipeline", "").forEach(name -> pipeline.put(name, read("pipeline", name, "pass")));
    table
        .keys("analysis", "")
        .forEach(name -> analyses.put(name, read("analysis", name, "analysis")));
  }

  private Pass read(String kind, String name, String noun) {
    List<String> row = table.row(kind, name);
    String level = row.get(1);
    String parameters = Table.orEmpty(String.join(" ", row.subList(2, row.size())));
    return new Pass(
        level.equals("adaptor") ? "runs the passes in its parentheses" : level + " " + noun,
        Table.items(row.get(0)),
        parameters.isEmpty() ? List.of() : Table.split(parameters, ';'));
  }

  /** What llc's {@code -run-pass}, {@code -start-before}, {@code -stop-after} and the like take. */
  public SortedMap<String, Pass> legacy() {
    return Collections.unmodifiableSortedMap(legacy);
  }

  /**
   * What {@code -passes=} takes, without parameters. That includes adaptors such as {@code
   * function}, and names with brackets of their own such as {@code print<domtree>}.
   */
  public SortedMap<String, Pass> pipeline() {
    return Collections.unmodifiableSortedMap(pipeline);
  }

  /** What {@code require<>} and {@code invalidate<>} take. */
  public SortedMap<String, Pass> analyses() {
    return Collections.unmodifiableSortedMap(analyses);
  }

  /** Whether {@link #legacy} has all the names of that backend. */
  public boolean coversLegacy(String backend) {
    return table.find("backend", backend).isPresent();
  }

  /** Whether {@link #pipeline} has. */
  public boolean coversPipeline(String backend) {
    return table.find("backend", backend).filter(List.of("all")::equals).isPresent();
  }
}
