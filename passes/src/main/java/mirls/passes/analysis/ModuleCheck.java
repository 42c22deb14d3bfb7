package mirls.passes.analysis;

import java.util.function.Predicate;
import mirls.grammar.text.Span;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Driver;
import mirls.passes.driver.Finding;
import org.jspecify.annotations.Nullable;

/** Checks the units of one module, each in the way that suits its size. */
record ModuleCheck(ModuleUnits module, Workers workers, Consumer<RuntimeException> log) {
  record Outcome(List<Placed<?>> units, ModuleReport report) {}

  Outcome since(@Nullable ModuleReport previous) {
SearchRation ration = new SearchRation();
Outcome outcome = searching(ration).checkSince(previous);
return ration.firstInTheText().map(first -> searching(first).checkSince(previous)).orElse(outcome);
}

private ModuleCheck searching(Predicate<Span> only) { return new ModuleCheck(module.searching(only), workers, log); }

private Outcome checkSince(@Nullable ModuleReport previous) {
    List<Placed<?>> units = module.touching(module.module().range());
    List<Node> nodes = units.stream().<Node>map(Placed::node).toList();
    ModuleReport.Reusable reusable =
        previous == null
            ? ModuleReport.Reusable.nothing(nodes.size())
            : previous.reusableIn(module, nodes);
    return fill(
        units, nodes, reusable.valid(), index -> check(units.get(index), reusable.edited()));
  }

  Outcome addAdvice(ModuleReport report) {
    List<Placed<?>> units = module.touching(module.module().range());
    List<@Nullable UnitResult> complete = new ArrayList<>(report.results());
    complete.replaceAll(result -> result == null || result.awaitsAdvice() ? null : result);
    return fill(
        units,
        report.units(),
        complete,
        index ->
            new LargeCheck(module, units.get(index), workers, log)
                .addAdvice(report.results().get(index)));
  }

  private Outcome fill(
      List<Placed<?>> units,
      List<Node> nodes,
      List<@Nullable UnitResult> known,
      Function<Integer, UnitResult> check) {
    List<Integer> stale =
        IntStream.range(0, known.size()).filter(index -> known.get(index) == null).boxed().toList();
    Iterator<UnitResult> fresh = workers.map(stale, check).iterator();
    List<UnitResult> results = new ArrayList<>(known.size());
    for (UnitResult result : known) {
      results.add(result != null ? result : fresh.next());
    }
    return new Outcome(
        units, new ModuleReport(module.module().ir(), module.environment(), nodes, results));
  }

  /** The earlier results are those of large units that were edited, one of which may be this. */
  private UnitResult check(Placed<?> unit, List<UnitResult> edited) {
    if (module.isLarge(unit)) {
      return new LargeCheck(module, unit, workers, log).after(edited);
    }
    Driver<?> driver = module.open(unit, workers).driver(log);
    List<Finding> found = new ArrayList<>(driver.faults());
    found.addAll(driver.advice());
    return new UnitResult(driver.reads(), UnitResult.within(unit, found), null);
  }
}
