package mirls.passes.driver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.text.Code;
import mirls.passes.scope.Scope;

/** One slip in a statement often breaks several rules; only the first is passed on. */
final class Blame {
  private Blame() {}

  /** A warning hides later warnings, but never an error. */
  static List<Finding> settle(Scope scope, List<Finding> all) {
    // A dump leaves out what a function names. That is no fault, and must hide none.
    List<Finding> found =
        scope.environment().isDumped()
            ? all.stream().filter(it -> it.diagnostic().code() != Code.IR_UNDEFINED).toList()
            : all;
    if (found.size() < 2) {
      return found;
    }
    List<Finding> kept = new ArrayList<>();
    Map<Integer, Boolean> hasError = new HashMap<>();
    for (Finding finding : found.stream().sorted(Comparator.comparingInt(Finding::rank)).toList()) {
      if (finding.stage() == Stage.AREA) {
        kept.add(finding);
        continue;
      }
      int statement = scope.startOfStatementAt(finding.diagnostic().span().start());
      Boolean earlier = hasError.get(statement);
      if (earlier == null || (!earlier && finding.diagnostic().isError())) {
        hasError.put(statement, finding.diagnostic().isError());
        kept.add(finding);
      }
    }
    return kept;
  }
}
