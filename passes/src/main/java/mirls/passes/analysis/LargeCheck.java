package mirls.passes.analysis;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Baseline;
import mirls.passes.driver.Driver;
import mirls.passes.driver.Excerpt;
import mirls.passes.driver.Finding;
import mirls.passes.driver.Settled;
import org.jspecify.annotations.Nullable;

/** Checks a large unit, and of an edited one as little as will do. */
record LargeCheck(
    ModuleUnits module, Placed<?> unit, Workers workers, Consumer<RuntimeException> log) {
  /** The results are those of the large units that were edited, one of which may be this. */
  UnitResult after(List<UnitResult> edited) {
    for (UnitResult result : edited) {
      UnitResult.Large earlier = Objects.requireNonNull(result.large());
      Driver<?> driver = module.open(unit, workers).driver(log);
      List<Diagnostic> advice = driver.carry(earlier.unit(), earlier.advice()).orElse(null);
      if (advice != null) {
        return byExcerpt(driver, earlier, advice)
            .orElseGet(() -> resume(driver, earlier, advice))
            .alsoReading(result.reads());
      }
    }
    return afresh();
  }

  UnitResult addAdvice(UnitResult result) {
    Driver<?> driver = module.open(unit, workers).driver(log);
    UnitResult.Large advised =
        Objects.requireNonNull(result.large()).withAdvice(UnitResult.within(unit, driver.advice()));
    return new UnitResult(driver.reads(), result.diagnostics(), advised)
        .alsoReading(result.reads());
  }

  private UnitResult afresh() {
    Unit<?> opened = module.openOnce(unit, workers);
    Driver<?> driver = opened.driver(log);
    // The advice runs a whole pass and takes longest, so it starts first.
    List<Supplier<List<Finding>>> jobs =
        List.of(() -> opened.driver(log).advice(), () -> driver.faults(workers));
    List<List<Finding>> found = workers.map(jobs, Supplier::get);
    List<Finding> faults = found.get(1);
    Baseline baseline = driver.isSpotless(faults) ? new Baseline(unit.node()) : null;
    return result(
        driver,
        faults,
        new UnitResult.Large(
            unit.node(), driver.settled(), baseline, UnitResult.within(unit, found.get(0)), false));
  }

  private Optional<UnitResult> byExcerpt(
      Driver<?> whole, UnitResult.Large earlier, List<Diagnostic> advice) {
    Excerpt excerpt =
        Optional.ofNullable(earlier.baseline()).flatMap(whole::excerptSince).orElse(null);
    if (excerpt == null) {
      return Optional.empty();
    }
    Driver<?> driver = module.open(unit, excerpt, workers).driver(log);
    return driver
        .faultsOf(excerpt, workers)
        .map(
            faults ->
                result(
                    driver,
                    faults,
                    driver.isSpotless(faults)
                        ? edited(whole.allSettled(), excerpt.next(), advice)
                        : edited(earlier.settled(), earlier.baseline(), advice)));
  }

  private UnitResult resume(Driver<?> driver, UnitResult.Large earlier, List<Diagnostic> advice) {
    driver.resume(earlier.settled());
    List<Finding> faults = driver.faults(workers);
    Baseline baseline = driver.isSpotless(faults) ? new Baseline(unit.node()) : earlier.baseline();
    return result(driver, faults, edited(driver.settled(), baseline, advice));
  }

  private UnitResult.Large edited(
      Settled settled, @Nullable Baseline baseline, List<Diagnostic> advice) {
    return new UnitResult.Large(unit.node(), settled, baseline, advice, true);
  }

  private UnitResult result(Driver<?> driver, List<Finding> faults, UnitResult.Large large) {
    return new UnitResult(driver.reads(), UnitResult.within(unit, faults), large);
  }
}
