package mirls.passes.fold;

import java.util.List;
import mirls.passes.check.Fix;
import mirls.passes.scope.MirScope;

/**
 * Offers the whole pass on the function at the cursor, once for each CPU on which it does anything.
 */
final class FoldFunction {
  private FoldFunction() {}

  static List<Fix> offer(MirScope scope, int offset) {
    if (scope.instructionAt(offset).isEmpty()) {
      return List.of();
    }
    Forecast forecast = Forecast.of(scope);
    return forecast.runs().stream()
        .filter(run -> !run.journal().steps().isEmpty())
        .map(run -> new Fix("Fold the whole function" + forecast.qualifier(run), run::edits))
        .toList();
  }
}
