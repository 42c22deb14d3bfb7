package mirls.passes.check;

import mirls.passes.scope.Scope;

/** One of LLVM's passes, as edits to the source of one unit. */
public interface Pass<S extends Scope> {
  /** LLVM's name for it. */
  String name();

  /** Throws {@link PassRefusal} if it cannot run, as when the target is not its own. */
  PassOutcome run(S scope);
}
