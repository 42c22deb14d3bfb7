package mirls.passes.analysis;

import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.driver.Baseline;
import mirls.passes.driver.Finding;
import mirls.passes.driver.Settled;
import mirls.passes.scope.Reads;
import org.jspecify.annotations.Nullable;

/**
 * What the check of one unit found. The diagnostics count from the unit's origin.
 *
 * @param diagnostics in a large unit, all but the advice
 */
record UnitResult(Reads reads, List<Diagnostic> diagnostics, @Nullable Large large) {
  /**
   * What lets the next check of a large unit go on from this one.
   *
   * @param baseline the last version in which nothing was wrong
   * @param awaitsAdvice whether the advice is only that of an earlier version, moved along
   */
  record Large(
      Node unit,
      Settled settled,
      @Nullable Baseline baseline,
      List<Diagnostic> advice,
      boolean awaitsAdvice) {
    Large withAdvice(List<Diagnostic> fresh) {
      return new Large(unit, settled, baseline, fresh, false);
    }
  }

  static List<Diagnostic> within(Placed<?> unit, List<Finding> findings) {
    return findings.isEmpty()
        ? List.of()
        : findings.stream().map(finding -> finding.diagnostic().shift(-unit.origin())).toList();
  }

  UnitResult alsoReading(Reads others) {
    return new UnitResult(reads.and(others), diagnostics, large);
  }

  /** Whether it has something to tell, or may be outdated by an edit within another unit's body. */
  boolean isNotable() {
    return !diagnostics.isEmpty() || large != null || !reads.bodies().isEmpty();
  }

  List<Diagnostic> advice() {
    return large == null ? List.of() : large.advice;
  }

  boolean awaitsAdvice() {
    return large != null && large.awaitsAdvice;
  }
}
