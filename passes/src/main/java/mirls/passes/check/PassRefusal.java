package mirls.passes.check;

import java.util.List;
import mirls.grammar.text.Wording;
import mirls.passes.scope.Scope;
import mirls.passes.tables.TargetSpec;

/** Says, in words for the user, why a pass cannot run on a file. */
public final class PassRefusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PassRefusal(String reason) {
    super(reason);
  }

  /** For a unit whose target is unknown, or not one that the pass serves. */
  public static PassRefusal ofTarget(String need, Scope scope) {
    List<TargetSpec> named = scope.environment().targets();
    String found;
    if (named.isEmpty()) {
      found = "none is named: name one with 'target triple', a RUN line or --triple";
    } else if (scope.subtargets().isEmpty()) {
      found = "mirls does not know the target " + Wording.quote(named.get(0).triple());
    } else {
      found = "the target is " + scope.subtargets().get(0).target().name();
    }
    return new PassRefusal(need + ", and " + found);
  }
}
