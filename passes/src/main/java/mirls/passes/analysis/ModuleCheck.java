package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Driver;
import mirls.passes.driver.Finding;
import mirls.passes.scope.SymbolChanges;
import org.jspecify.annotations.Nullable;

/** Checks the units of one module, each in the way that suits its size. */
record ModuleCheck(ModuleUnits module, Workers workers, Consumer<RuntimeException> log) {
  ModuleReport since(@Nullable ModuleReport previous) {
    ModuleReport usable =
        previous != null && previous.environment().equals(module.environment())
            ? previous
            : ModuleReport.empty(module.environment());
    return SearchRation.limit(
        searches -> new ModuleCheck(module.searching(searches), workers, log).after(usable));
  }

  ModuleReport addAdvice(ModuleReport report) {
    return new ModuleReport(
        report.symbols(),
        report.environment(),
        report.entities().advised(workers, this::advise),
        report.functions().advised(workers, this::advise));
  }

  private ModuleReport after(ModuleReport previous) {
    IrModule ir = module.module().ir();
    LayoutReport<Entity> entities = previous.entities();
    SymbolChanges changes =
        previous.symbols().entities().size() + previous.functions().layout().size() == 0
            ? SymbolChanges.NONE
            : SymbolChanges.between(
                previous.symbols(),
                ir,
                entities.touched(ir.entities(), entities.sharedWith(ir.entities())));
    return new ModuleReport(
        ir,
        module.environment(),
        next(entities, ir.entities(), changes),
        next(previous.functions(), module.module().machineFunctions(), changes));
  }

  private <T extends Node> LayoutReport<T> next(
      LayoutReport<T> previous, Layout<T> later, SymbolChanges changes) {
    LayoutReport.Shared shared = previous.sharedWith(later);
    List<UnitResult> edited = previous.edited(shared, changes);
    return previous.next(later, shared, changes, workers, unit -> check(unit, edited));
  }

  /** The earlier results are those of large units that were edited, one of which may be this. */
  private UnitResult check(Placed<?> unit, List<UnitResult> edited) {
    if (module.isLarge(unit)) {
      return new LargeCheck(module, unit, workers, log).after(edited);
    }
    Driver<?> driver = module.openOnce(unit, workers).driver(log);
    List<Finding> found = new ArrayList<>(driver.faults());
    found.addAll(driver.advice());
    return new UnitResult(driver.reads(), UnitResult.within(unit, found), null);
  }

  private UnitResult advise(Placed<?> unit, UnitResult result) {
    return new LargeCheck(module, unit, workers, log).addAdvice(result);
  }
}
