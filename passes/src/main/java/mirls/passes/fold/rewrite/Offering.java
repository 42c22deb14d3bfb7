package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;

/**
 * A value on offer to an operand.
 *
 * @param source the operand of the move that it comes from
 * @param value what {@code use} reads, which may be a part of the source
 */
record Offering(Arg source, Arg use, Datum value) {
  Inst move() {
    return source.owner();
  }

  Inst reader() {
    return use.owner();
  }

  /** Puts the value in, with no question asked. */
  void deliver() {
    if (value instanceof Datum.Of) {
      use.readLike(source);
    } else {
      use.set(value);
    }
  }

  /** For when it has been delivered. */
  String outcome() {
    return use + " folds into " + use.name() + " of " + reader().opcode();
  }
}
