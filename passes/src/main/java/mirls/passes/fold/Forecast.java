package mirls.passes.fold;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.scope.MirScope;

/** What the pass would do to a function on each of its CPUs; nothing where it would not run. */
record Forecast(List<Folding> runs) {
  static Forecast of(MirScope scope) {
    return scope.derived(Forecast.class, () -> make(scope));
  }

  private static Forecast make(MirScope scope) {
    List<Gpu> gpus = Gpu.among(scope.subtargets());

    List<Folding> runs = new ArrayList<>();
    if (!gpus.isEmpty()) {
      Draft draft = Draft.of(scope);

      for (Gpu gpu : draft.isSsa() ? gpus : List.<Gpu>of()) {
        runs.add(Folding.of(runs.isEmpty() ? draft : Draft.of(scope), gpu));
      }
    }
    return new Forecast(runs);
  }

  /** The end of a title or a message that holds for one run, and perhaps not for the others. */
  String qualifier(Folding run) {
    return runs.size() > 1 ? " on " + run.gpu().name() : "";
  }

  /** What all CPUs agree on, said once; or else each answer after the CPUs that give it. */
  static List<String> perCpu(List<Gpu> gpus, IntFunction<Optional<String>> answer) {
    Map<String, Set<String>> names = new LinkedHashMap<>();
    int answers = 0;
    for (int index = 0; index < gpus.size(); index++) {
      Optional<String> text = answer.apply(index);
      if (text.isPresent()) {
        answers++;
        names
            .computeIfAbsent(text.get(), unused -> new LinkedHashSet<>())
            .add(gpus.get(index).name());
      }
    }
    if (names.size() == 1 && answers == gpus.size()) {
      return List.copyOf(names.keySet());
    }
    return names.entrySet().stream()
        .map(it -> "on " + String.join(", ", it.getValue()) + ": " + it.getKey())
        .toList();
  }

  List<String> perCpu(Function<Folding, Optional<String>> answer) {
    return perCpu(runs.stream().map(Folding::gpu).toList(), index -> answer.apply(runs.get(index)));
  }
}
