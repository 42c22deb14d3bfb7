package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;

/**
 * Has a copy of a copy read the first register.
 *
 * <pre>
 * before: %1 = COPY %0;  %2 = COPY %1
 * after:  %2 = COPY %0
 * </pre>
 */
final class CopyChain {
  private CopyChain() {}

  /** Whether the offering is one of a register to a copy, whatever came of it. */
  static boolean apply(Folding folding, Offering offering) {
    Inst copy = offering.reader();
    if (!copy.is("COPY") || !(offering.value() instanceof Datum.Of read)) {
      return false;
    }
    Arg use = offering.use();
    Inst move = offering.move();
    if (!copy.result().isVirtual()) {
      folding.journal().refused(use, "a copy to a physical register keeps its source");
    } else if (use.part() != null) {
      folding.journal().refused(use, "it reads only a part of " + read);
    } else if (move.args().size() > move.shape().operandCount()) {
      folding.journal().refused(use, "a COPY would lose the implicit operands of " + move.opcode());
    } else if (!copy.equals(move)) {
      offering.deliver();
      HalfReads.widenCopySource(folding, use);
      folding.journal().folded(use, use + " folds into the COPY to " + copy.destination());
      AgprCopy.apply(folding, copy);
    }
    return true;
  }
}
