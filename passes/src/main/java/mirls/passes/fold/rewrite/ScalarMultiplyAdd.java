package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Shape;

/**
 * Makes a constant addend the literal of the form that has one.
 *
 * <pre>
 * before: %0 = S_MOV_B32 1234;  S_FMAC_F32 %1, %2, %0
 * after:  S_FMAAK_F32 %1, %2, 1234
 * </pre>
 */
final class ScalarMultiplyAdd {
  private ScalarMultiplyAdd() {}

  static boolean apply(Folding folding, Offering offering) {
    Inst inst = offering.reader();
    Shape tied = inst.shape();
    if (!inst.is("S_FMAC_F32")
        || folding.gpu().shape("S_FMAAK_F32").isOpaque()
        || !(offering.value() instanceof Datum.Imm)
        || !tied.isTied(offering.use().index())) {
      return false;
    }
    inst.become(folding.gpu().shape("S_FMAAK_F32"));
    if (Substitution.objection(folding, offering).isPresent()) {
      inst.become(tied);
      return false;
    }
    return Substitution.commit(folding, offering, ", in place of " + tied);
  }
}
