package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import org.jspecify.annotations.Nullable;

/**
 * Drops a write of the value that {@code $m0} already has, within one block.
 *
 * <pre>
 * before: $m0 = S_MOV_B32 -1;  ...;  $m0 = S_MOV_B32 -1
 * after:  $m0 = S_MOV_B32 -1;  ...
 * </pre>
 */
final class RepeatedM0 {
  private static final String M0 = "$m0";

  private final Folding folding;
  private @Nullable Arg held;

  RepeatedM0(Folding folding) {
    this.folding = folding;
  }

  boolean apply(Inst inst) {
    Arg source = writtenValue(inst);
    if (source == null || held == null || !held.datum().equals(source.datum())) {
      return false;
    }
    inst.erase();
    folding.journal().changed(Journal.Topic.SIMPLIFY, inst, M0 + " already holds " + source);
    return true;
  }

  /** Takes note of an instruction that the sweep leaves behind. */
  void pass(Inst inst) {
    if (!inst.isErased() && Physical.isWritten(inst, M0)) {
      held = writtenValue(inst);
    }
  }

  private static @Nullable Arg writtenValue(Inst inst) {
    Arg source = Moves.source(inst);
    if (source == null || !inst.result().name().equals(M0)) {
      return null;
    }
    return source.datum() instanceof Datum.Of read && !read.reg().isSingleValued() ? null : source;
  }
}
