package mirls.passes.analysis;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Node;
import mirls.passes.scope.Environment;
import mirls.passes.scope.SymbolChanges;
import org.jspecify.annotations.Nullable;

/** The findings of each unit of one module, in the order of the units. */
record ModuleReport(
    IrModule symbols, Environment environment, List<Node> units, List<UnitResult> results) {
  /**
   * What a later version can use of a report.
   *
   * @param valid for each of its units, the result that still holds, or else null
   * @param edited the results of the large units whose text alone has changed
   */
  record Reusable(List<@Nullable UnitResult> valid, List<UnitResult> edited) {
    static Reusable nothing(int units) {
      return new Reusable(Collections.nCopies(units, null), List.of());
    }
  }

  Reusable reusableIn(ModuleUnits later, List<Node> laterUnits) {
    if (!environment.equals(later.environment())) {
      return Reusable.nothing(laterUnits.size());
    }
    @Nullable UnitResult[] valid = new UnitResult[laterUnits.size()];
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
      if (result != null && !result.reads().survive(changes)) {
        valid[index] = null;
      }
    }
    return new Reusable(
        Arrays.asList(valid),
        results.subList(first, oldEnd).stream()
            .filter(it -> it.large() != null && it.reads().survive(changes))
            .toList());
  }

  /** The parser shares what an edit did not touch, so identity tells. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isSame(int index, Node later) {
    return units.get(index) == later;
  }
}
