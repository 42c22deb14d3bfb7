package mirls.passes.analysis;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.passes.scope.Environment;
import mirls.passes.scope.Reads;
import mirls.passes.scope.SymbolChanges;
import org.jspecify.annotations.Nullable;

/** The findings of each unit of one module, in the order of the units. */
record ModuleReport(
    IrModule symbols, Environment environment, List<Node> units, List<UnitResult> results) {
  /** The diagnostics count from the unit's origin. */
  record UnitResult(Reads reads, List<Diagnostic> diagnostics) {}

  /** For each unit of a later version, its result here if that still holds, or else null. */
  @Nullable UnitResult[] stillValid(ModuleUnits later, List<Node> laterUnits) {
    @Nullable UnitResult[] valid = new UnitResult[laterUnits.size()];
    if (!environment.equals(later.environment())) {
      return valid;
    }
    int first = 0;
    int oldEnd = units.size();
    int newEnd = laterUnits.size();
    for (; first < Math.min(oldEnd, newEnd) && isSame(first, laterUnits.get(first)); first++) {
      valid[first] = results.get(first);
    }
    while (first < Math.min(oldEnd, newEnd) && isSame(oldEnd - 1, laterUnits.get(newEnd - 1))) {
      valid[--newEnd] = results.get(--oldEnd);
    }

    Stream<Entity> touched =
        Stream.concat(
                units.subList(first, oldEnd).stream(), laterUnits.subList(first, newEnd).stream())
            .filter(Entity.class::isInstance)
            .map(Entity.class::cast);
    SymbolChanges changes = SymbolChanges.between(symbols, later.module().ir(), touched);
    for (int index = 0; index < valid.length; index++) {
      UnitResult result = valid[index];
      if (result != null && !result.reads.survive(changes)) {
        valid[index] = null;
      }
    }
    return valid;
  }

  /** The parser shares what an edit did not touch, so identity tells. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isSame(int index, Node later) {
    return units.get(index) == later;
  }
}
