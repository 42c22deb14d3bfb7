package mirls.passes.check;

import mirls.passes.scope.Scope;

/** Looks for one kind of fault, or of opportunity, in one unit. */
@FunctionalInterface
public interface Check<S extends Scope> {
  void check(S scope, Findings findings);
}
