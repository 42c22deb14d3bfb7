package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.fold.legality.RegisterFit;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.OpcodeFlag;

/**
 * Swaps the first two sources, so that the value lands in the one that takes it.
 *
 * <pre>
 * before: %0 = V_MOV_B32_e32 1234;  V_SUB_U32_e32 %1, %0
 * after:  V_SUBREV_U32_e32 1234, %1
 * </pre>
 */
final class Commute {
  private static final String SWAPPED = ", with the sources swapped";

  private Commute() {}

  static boolean apply(Folding folding, Offering offering) {
    Inst inst = offering.reader();
    Shape shape = inst.shape();
    if (!shape.is(OpcodeFlag.COMMUTABLE) || !shape.has("src0") || !shape.has("src1")) {
      return false;
    }
    Arg use = offering.use();
    Arg other = inst.arg(use.equals(inst.arg("src0")) ? "src1" : "src0");
    boolean isPair = use.equals(inst.arg("src0")) || use.equals(inst.arg("src1"));
    if (!isPair
        || other.reg() == null
        || other.datum().equals(use.datum())
        || !swap(folding, inst)) {
      return false;
    }
    if (Substitution.objection(folding, offering).isEmpty()) {
      return Substitution.commit(folding, offering, SWAPPED);
    }
    if (!Shrink.apply(folding, offering, other)) {
      exchange(inst, shape);
    }
    return false;
  }

  /** Swaps two register sources if each fits the other's place, and the CPU has the opcode. */
  static boolean swap(Folding folding, Inst inst) {
    Shape shape = inst.shape();
    Optional<Shape> mirrored =
        shape.form(AmdgpuOpcodes.Form.REVERSED).or(() -> shape.form(AmdgpuOpcodes.Form.UNREVERSED));
    boolean possible =
        mirrored.map(folding.gpu()::encodes).orElse(true)
            && fits(folding, inst.arg("src0"), inst.arg("src1"))
            && fits(folding, inst.arg("src1"), inst.arg("src0"));
    if (possible) {
      exchange(inst, mirrored.orElse(shape));
    }
    return possible;
  }

  private static boolean fits(Folding folding, Arg moved, Arg place) {
    return moved.datum() instanceof Datum.Of read
        && RegisterFit.objection(place, read, folding.gpu()).isEmpty();
  }

  private static void exchange(Inst inst, Shape next) {
    Shape shape = inst.shape();
    List<Arg> args = new ArrayList<>(inst.args());
    Collections.swap(args, shape.indexOf("src0"), shape.indexOf("src1"));
    if (shape.has("src0_modifiers") && shape.has("src1_modifiers")) {
      Collections.swap(args, shape.indexOf("src0_modifiers"), shape.indexOf("src1_modifiers"));
    }
    inst.become(next, args);
  }
}
