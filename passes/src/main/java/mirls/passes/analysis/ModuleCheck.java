package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Driver;
import mirls.passes.driver.Finding;
import mirls.passes.driver.Settled;
import org.jspecify.annotations.Nullable;

/** Checks the units of one module, each in the way that suits its size. */
record ModuleCheck(ModuleUnits module, Workers workers, Consumer<RuntimeException> log) {
  record Outcome(List<Placed<?>> units, ModuleReport report) {}

  Outcome since(@Nullable ModuleReport previous) {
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
        index -> addAdvice(units.get(index), report.results().get(index)));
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
      return edited.isEmpty()
          ? checkLarge(unit)
          : resume(unit, edited).orElseGet(() -> checkLarge(unit));
    }
    Driver<?> driver = module.open(unit, workers).driver(log);
    List<Diagnostic> found = diagnostics(unit, driver.faults(), driver.advice());
    return new UnitResult(driver.reads(), found, null);
  }

  private UnitResult addAdvice(Placed<?> unit, UnitResult result) {
    Driver<?> driver = module.open(unit, workers).driver(log);
    List<Diagnostic> advice = diagnostics(unit, driver.advice(), List.of());
    Settled settled = Objects.requireNonNull(result.large()).settled();
    return new UnitResult(
        result.reads().and(driver.reads()),
        result.diagnostics(),
        new UnitResult.Large(settled, advice, false));
  }

  private UnitResult checkLarge(Placed<?> unit) {
    Unit<?> opened = module.openOnce(unit, workers);
    Driver<?> driver = opened.driver(log);
    // The advice runs a whole pass and takes longest, so it starts first.
    List<Supplier<List<Finding>>> jobs =
        List.of(() -> opened.driver(log).advice(), () -> driver.faults(workers));
    List<List<Diagnostic>> found =
        workers.map(jobs, job -> diagnostics(unit, job.get(), List.of()));
    return new UnitResult(
        driver.reads(), found.get(1), new UnitResult.Large(driver.settled(), found.get(0), false));
  }

  private Optional<UnitResult> resume(Placed<?> unit, List<UnitResult> edited) {
    Driver<?> driver = module.open(unit, workers).driver(log);
    for (UnitResult earlier : edited) {
      Settled settled = Objects.requireNonNull(earlier.large()).settled();
      List<Diagnostic> advice = driver.resume(settled, earlier.advice()).orElse(null);
      if (advice != null) {
        List<Diagnostic> faults = diagnostics(unit, driver.faults(workers), List.of());
        return Optional.of(
            new UnitResult(
                earlier.reads().and(driver.reads()),
                faults,
                new UnitResult.Large(driver.settled(), advice, true)));
      }
    }
    return Optional.empty();
  }

  private static List<Diagnostic> diagnostics(
      Placed<?> unit, List<Finding> some, List<Finding> more) {
    return some.isEmpty() && more.isEmpty()
        ? List.of()
        : Stream.concat(some.stream(), more.stream())
            .map(finding -> finding.diagnostic().shift(-unit.origin()))
            .toList();
  }
}
