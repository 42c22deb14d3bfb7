package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;

/**
 * Frees an accumulator from the result, so that it can be a constant or a scalar.
 *
 * <pre>
 * before: %0 = V_MOV_B32_e32 1;  V_MAC_F32_e64 0, %1, 0, %2, 0, %0, 0, 0
 * after:  V_MAD_F32_e64 0, %1, 0, %2, 0, 1, 0, 0
 * </pre>
 */
final class Untie {
  private static final Map<String, String> THREE_ADDRESS =
      Map.of(
          "V_MAC_F32_e64", "V_MAD_F32_e64",
          "V_MAC_F16_e64", "V_MAD_F16_e64",
          "V_FMAC_F32_e64", "V_FMA_F32_e64",
          "V_FMAC_F16_e64", "V_FMA_F16_gfx9_e64",
          "V_FMAC_F16_t16_e64", "V_FMA_F16_gfx9_t16_e64",
          "V_FMAC_F16_fake16_e64", "V_FMA_F16_gfx9_fake16_e64",
          "V_FMAC_LEGACY_F32_e64", "V_FMA_LEGACY_F32_e64",
          "V_FMAC_F64_e64", "V_FMA_F64_e64");

  private Untie() {}

  static boolean apply(Folding folding, Offering offering) {
    Inst inst = offering.reader();
    Shape tied = inst.shape();
    List<Arg> args = inst.args();
    Optional<Shape> matrix = tied.form(AmdgpuOpcodes.Form.MFMA_EARLY_CLOBBER);
    if (matrix.isPresent()
        && offering.value() instanceof Datum.Imm
        && tied.isTied(offering.use().index())) {
      inst.become(matrix.get());
    } else if (!toThreeAddress(folding, inst)) {
      return false;
    }
    if (Substitution.objection(folding, offering).isPresent()) {
      inst.become(tied, args);
      return false;
    }
    if (matrix.isPresent()) {
      inst.destination().with(RegisterFlag.EARLY_CLOBBER);
    }
    return Substitution.commit(folding, offering, ", in place of " + tied);
  }

  /** Whether the instruction was a multiply-accumulate, which is now a multiply-add. */
  static boolean toThreeAddress(Folding folding, Inst inst) {
    String name = THREE_ADDRESS.get(inst.opcode());
    if (name == null || folding.gpu().shape(name).isOpaque()) {
      return false;
    }
    Shape free = folding.gpu().shape(name);
    List<Arg> args = new ArrayList<>(inst.args());
    if (free.has("op_sel") && !inst.shape().has("op_sel")) {
      args.add(free.indexOf("op_sel"), inst.newArg(new Datum.Imm(0)));
    }
    inst.become(free, args);
    return true;
  }
}
