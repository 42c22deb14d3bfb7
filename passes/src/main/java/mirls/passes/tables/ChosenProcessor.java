package mirls.passes.tables;

import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.Collectors;

/** Keeps a CPU and features that were chosen without a triple from the files of other backends. */
final class ChosenProcessor {
  private ChosenProcessor() {}

  /** What applies of a choice. A name that no backend has stays, as the user's LLVM may have it. */
  static TargetSpec forBackendOf(LlvmTables tables, String triple, TargetSpec chosen) {
    if (chosen.equals(TargetSpec.UNSPECIFIED)) {
      return chosen;
    }
    Target own = tables.triple(triple).flatMap(it -> tables.target(it.backend())).orElse(null);
    if (own == null) {
      return chosen;
    }
    if (isOfAnother(tables, own, Target::cpus, chosen.cpu())) {
      return TargetSpec.UNSPECIFIED;
    }
    String attrs = Table.split(chosen.attrs(), ',').stream()
        .filter(attr -> !isOfAnother(tables, own, Target::features, attr.replaceFirst("^[-+]", "")))
        .collect(Collectors.joining(","));
    return new TargetSpec("", chosen.cpu(), attrs);
  }

  private static boolean isOfAnother(LlvmTables tables, Target own, Function<Target, Catalog<?>> catalog, String name) {
    return !name.isEmpty() && !catalog.apply(own).has(name)
        && Stream.of(tables, LlvmTables.BUNDLED).anyMatch(set -> set.backends().stream()
            .filter(backend -> !backend.equals(own.name()))
            .flatMap(backend -> set.target(backend).stream())
            .anyMatch(other -> catalog.apply(other).has(name)));
  }
}
