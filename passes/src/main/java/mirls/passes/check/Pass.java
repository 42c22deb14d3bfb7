package mirls.passes.check;

import java.util.List;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Subtarget;

/** One of LLVM's passes, as edits to the source of one unit. */
public interface Pass<S extends Scope> {
  /** LLVM's name for it. */
  String name();

  /** Whether it is of use for a module with these targets, of which there is at least one. */
  boolean fits(List<Subtarget> subtargets);

  /** Throws {@link PassRefusal} if it cannot run, as when the target is not its own. */
  PassOutcome run(S scope);
}
