package mirls.server.features.history;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mirls.grammar.dump.Dump;
import mirls.grammar.text.Recent;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;

/** The steps of a dump that is open, by section and by function. */
public final class History {
  private final Dump dump;
  private final NavigableMap<Integer, SectionChange> bySection = new TreeMap<>();
  private final Map<String, List<Step>> byFunction = new LinkedHashMap<>();
  private final Recent<Step, Lineage> lineages = new Recent<>(2);

  private History(Dump dump) {
    this.dump = dump;
    StepTracker tracker = StepTracker.forWholeLog();
    for (int index = 0; index < dump.sections().size(); index++) {
      List<Step> steps = tracker.read(dump, index);
      if (!steps.isEmpty()) {
        bySection.put(dump.sections().get(index).start(), new SectionChange(steps));
      }
      steps.forEach(
          it -> byFunction.computeIfAbsent(it.function(), name -> new ArrayList<>()).add(it));
    }
  }

  /** Absent unless the file is a dump. */
  public static Optional<History> of(Analysis analysis) {
    return analysis
        .file()
        .dump()
        .map(it -> analysis.derived(History.class, () -> new History(it.dump())));
  }

  public Dump dump() {
    return dump;
  }

  /** In source order. They are compared side by side, as all will be asked. */
  public List<SectionChange> changes(Workers workers) {
    List<SectionChange> all = List.copyOf(bySection.values());
    workers.map(all, SectionChange::hasDiff);
    return all;
  }

  /** That of the section which holds an offset. */
  public Optional<SectionChange> changeAt(int offset) {
    return dump.sectionAt(offset).map(section -> bySection.get(section.start()));
  }

  /**
   * The nearest section that changes the function at an offset, or any function if there is none at
   * the offset.
   */
  public Optional<SectionChange> nextChange(int offset, boolean isForward) {
    Map.Entry<Integer, SectionChange> here = bySection.floorEntry(offset);
    Optional<String> function = stepAt(offset).map(Step::function);
    int from = here == null ? offset : here.getKey();
    Stream<SectionChange> ahead =
        (isForward
                ? bySection.tailMap(from, here == null)
                : bySection.headMap(from, false).descendingMap())
            .values().stream();
    return ahead
        .filter(
            change ->
                change.steps().stream()
                    .anyMatch(
                        it -> function.map(it.function()::equals).orElse(true) && it.isChange()))
        .findFirst();
  }

  /** In a module, that of the function which holds the offset. */
  public Optional<Step> stepAt(int offset) {
    Map.Entry<Integer, SectionChange> here = bySection.floorEntry(offset);
    List<Step> steps = here == null ? List.of() : here.getValue().steps();
    List<Step> named =
        steps.stream().filter(it -> it.banner().functions().contains(it.function())).toList();
    return steps.stream()
        .filter(it -> it.holds(offset))
        .findFirst()
        .or(
            () ->
                Optional.of(steps.size() == 1 ? steps : named)
                    .filter(it -> it.size() == 1)
                    .map(it -> it.get(0)));
  }

  /** The versions of a function that a step is among: in one language, and in one compilation. */
  Lineage lineageOf(Step step) {
    List<Step> run =
        Lineage.runAround(step, byFunction.getOrDefault(step.function(), List.of(step)));
    return lineages.get(run.get(0), 1, () -> new Lineage(run));
  }
}
