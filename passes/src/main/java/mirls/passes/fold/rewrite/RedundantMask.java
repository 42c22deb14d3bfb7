package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.tables.AmdgpuOpcodes;

/**
 * Drops a mask of 16 bits where the instruction before it clears the upper half anyway.
 *
 * <pre>
 * before: %2 = V_ADD_U16_e32 %0, %1;  %3 = V_AND_B32_e32 65535, %2;  use %3
 * after:  %2 = V_ADD_U16_e32 %0, %1;  use %2
 * </pre>
 */
final class RedundantMask {
  private static final Datum.Imm LOW_HALF = new Datum.Imm(0xFFFF);

  private RedundantMask() {}

  static boolean apply(Folding folding, Inst inst) {
    if (!(inst.is("V_AND_B32_e32") || inst.is("V_AND_B32_e64"))
        || Moves.constant(inst.arg("src0")).filter(LOW_HALF::equals).isEmpty()) {
      return false;
    }
    Inst producer = Moves.producer(inst.arg("src1"));
    if (producer == null || producer.shape().isOpaque() || inst.result().definition() == null) {
      return false;
    }
    Gpu gpu = folding.gpu();
    if (!AmdgpuOpcodes.zeroesHighHalf(producer.shape().opcode().orElseThrow(), gpu.subtarget())) {
      String why =
          "the mask stays: " + producer.opcode() + " may leave the upper half set on " + gpu.name();
      folding.journal().blocked(inst, why);
      return false;
    }
    inst.result().replaceWith(producer.result());
    inst.erase();
    String words = "%s already clears the upper half, so %s replaces %s";
    folding
        .journal()
        .changed(
            Journal.Topic.SIMPLIFY,
            inst,
            words.formatted(producer.opcode(), producer.result(), inst.result()));
    return true;
  }
}
