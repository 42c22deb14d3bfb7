package mirls.passes.tables;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Wording;

/** The triples, CPUs and features that a user may choose, and what is wrong with a choice. */
public record TargetVocabulary(LlvmTables tables) {
  /** LLVM puts the CPU of the machine in its place. */
  private static final String HOST_CPU = "native";

  /** The first words of triples, each with its backend. */
  public SortedMap<String, String> architectures() {
    SortedMap<String, String> found = new TreeMap<>();
    tables
        .table("triples")
        .forEach("triple", "", (key, backend) -> found.put(Table.split(key, '/').get(0), backend));
    found.values().removeIf(backend -> tables.target(backend).isEmpty());
    return found;
  }

  /** The backend of a triple, or all if it names none that the tables have. */
  public List<Target> backendsFor(String triple) {
    return backendOf(triple).map(List::of).orElseGet(this::backends);
  }

  /**
   * A choice for one file, completed from a wider one with what belongs to the same backend. Which
   * that is, the first part of the file's choice tells.
   */
  public TargetSpec complete(TargetSpec own, TargetSpec wider) {
    if (own.equals(TargetSpec.UNSPECIFIED)
        || (own.triple().isEmpty() && !wider.triple().isEmpty())) {
      return own.orElse(wider);
    }
    List<Target> meant = backends().stream().filter(backend -> isMeant(backend, own)).toList();
    boolean hasCpu = meant.stream().anyMatch(backend -> backend.cpus().has(wider.cpu()));
    String attrs =
        attributes(wider)
            .filter(name -> meant.stream().anyMatch(it -> it.features().has(unsigned(name))))
            .collect(Collectors.joining(","));
    return own.orElse(new TargetSpec("", hasCpu ? wider.cpu() : "", attrs));
  }

  private boolean isMeant(Target backend, TargetSpec chosen) {
    if (!chosen.triple().isEmpty()) {
      return backendOf(chosen.triple()).equals(Optional.of(backend));
    }
    return chosen.cpu().isEmpty()
        ? attributes(chosen).allMatch(name -> backend.features().has(unsigned(name)))
        : backend.cpus().has(chosen.cpu());
  }

  /** One message for each name in a choice that the tables lack. */
  public List<String> mistakes(TargetSpec chosen) {
    if (!chosen.triple().isEmpty() && backendOf(chosen.triple()).isEmpty()) {
      String architecture = Triple.architectureOf(chosen.triple());
      return List.of(
          "the tables of %s have no backend for the triple %s%s"
              .formatted(
                  tables,
                  Wording.quote(chosen.triple()),
                  Spelling.suggestion(architecture, architectures().keySet())));
    }
    Stream<String> cpu =
        Stream.of(chosen.cpu()).filter(name -> !name.isEmpty() && !name.equals(HOST_CPU));
    return Stream.concat(
            cpu.flatMap(name -> mistake(chosen, "CPU", name, Target::cpus).stream()),
            attributes(chosen)
                .map(TargetVocabulary::unsigned)
                .flatMap(name -> mistake(chosen, "feature", name, Target::features).stream()))
        .toList();
  }

  private Optional<String> mistake(
      TargetSpec chosen, String kind, String name, Function<Target, Catalog<?>> catalog) {
    List<Target> candidates = backendsFor(chosen.triple());
    if (candidates.stream().anyMatch(backend -> catalog.apply(backend).has(name))) {
      return Optional.empty();
    }
    List<String> known =
        candidates.stream().flatMap(backend -> catalog.apply(backend).names().stream()).toList();
    List<String> owners =
        backends().stream().filter(it -> catalog.apply(it).has(name)).map(Target::name).toList();
    return Optional.of(
        "the tables of %s have no %s %s%s%s"
            .formatted(
                tables,
                kind,
                Wording.quote(name),
                chosen.triple().isEmpty() ? "" : " for " + candidates.get(0).name(),
                owners.isEmpty()
                    ? Spelling.suggestion(name, known)
                    : ", only for " + Wording.oneOf(owners)));
  }

  private Optional<Target> backendOf(String triple) {
    return tables.triple(triple).flatMap(known -> tables.target(known.backend()));
  }

  private List<Target> backends() {
    return tables.backends().stream().flatMap(name -> tables.target(name).stream()).toList();
  }

  private static Stream<String> attributes(TargetSpec spec) {
    return Table.split(spec.attrs(), ',').stream().filter(attribute -> !attribute.isEmpty());
  }

  private static String unsigned(String attribute) {
    return attribute.replaceFirst("^[-+]", "");
  }
}
