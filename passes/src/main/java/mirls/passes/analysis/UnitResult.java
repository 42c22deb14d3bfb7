package mirls.passes.analysis;

import java.util.List;
import mirls.grammar.text.Diagnostic;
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
   * @param awaitsAdvice whether the advice is only that of an earlier version, moved along
   */
  record Large(Settled settled, List<Diagnostic> advice, boolean awaitsAdvice) {}

  List<Diagnostic> advice() {
    return large == null ? List.of() : large.advice;
  }

  boolean awaitsAdvice() {
    return large != null && large.awaitsAdvice;
  }
}
