package mirls.passes.check;

import mirls.passes.scope.Scope;

/**
 * Looks for one kind of fault, or of opportunity, in one subject: an operand, a block, a function.
 */
@FunctionalInterface
public interface Check<S extends Scope, T> {
  void check(S scope, T subject, Findings findings);
}
