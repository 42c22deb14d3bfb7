package mirls.passes.analysis;

import java.util.List;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Diagnostic;
import mirls.passes.scope.Environment;

/** The findings of each unit of one module. */
record ModuleReport(
    IrModule symbols,
    Environment environment,
    LayoutReport<Entity> entities,
    LayoutReport<MachineFunction> functions) {
  static ModuleReport empty(Environment environment) {
    return new ModuleReport(
        IrModule.EMPTY, environment, LayoutReport.empty(), LayoutReport.empty());
  }

  boolean awaitsAdvice() {
    return entities.awaitsAdvice() || functions.awaitsAdvice();
  }

  void collect(List<Diagnostic> found) {
    entities.collect(found);
    functions.collect(found);
  }
}
