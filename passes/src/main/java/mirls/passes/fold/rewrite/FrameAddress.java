package mirls.passes.fold.rewrite;

import java.util.Optional;
import java.util.Set;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;

/**
 * Puts a frame index where the lowering of the frame can resolve it, though no constant would do.
 *
 * <pre>
 * before: %0 = V_MOV_B32_e32 %stack.0;  SCRATCH_LOAD_DWORD %0, 0, 0
 * after:  SCRATCH_LOAD_DWORD_SADDR %stack.0, 0, 0
 * </pre>
 */
final class FrameAddress {
  private static final Set<String> ADDITIONS =
      Set.of(
          "S_ADD_I32",
          "S_ADD_U32",
          "V_ADD_U32_e32",
          "V_ADD_CO_U32_e32",
          "V_ADD_U32_e64",
          "V_ADD_CO_U32_e64");

  /** The bit of {@code cpol} that scales a vector address, and means nothing to a scalar one. */
  private static final int SCALED = 1 << 11;

  private FrameAddress() {}

  /** Whether the operand is such a place, whatever came of it. */
  static boolean apply(Folding folding, Offering offering) {
    if (!offering.value().isFrameIndex()) {
      return false;
    }
    Inst inst = offering.reader();
    Shape shape = inst.shape();
    String operand = offering.use().name();
    if (shape.is(AmdgpuOpcodes.Kind.MUBUF) && operand.equals("vaddr")) {
      Optional<String> why = whyNoStackAccess(folding, inst);
      if (why.isPresent()) {
        folding.journal().refused(offering.use(), why.get());
        return true;
      }
    } else if (shape.is(AmdgpuOpcodes.Kind.FLAT_SCRATCH) && operand.equals("vaddr")) {
      Optional<Shape> scalar = shape.form(AmdgpuOpcodes.Form.SCRATCH_SS_FROM_SV);
      if (shape.has("saddr") || scalar.isEmpty() || (inst.field("cpol") & SCALED) != 0) {
        return false;
      }
      inst.become(scalar.get());
    } else if (!(shape.is(AmdgpuOpcodes.Kind.FLAT_SCRATCH) && operand.equals("saddr"))
        && !isOffsetting(offering.use())) {
      return false;
    }
    return Substitution.commit(folding, offering, "");
  }

  private static Optional<String> whyNoStackAccess(Folding folding, Inst inst) {
    String written = folding.info("scratchRSrcReg");
    String scratch = written.isEmpty() ? "$private_rsrc_reg" : written;
    if (!inst.shape().has("srsrc") || !inst.arg("srsrc").toString().equals(scratch)) {
      return Optional.of("the buffer is not the function's scratch resource, " + scratch);
    }
    return inst.arg("soffset").datum().equals(new Datum.Imm(0))
        ? Optional.empty()
        : Optional.of("soffset is " + inst.arg("soffset") + ", and a frame index needs 0");
  }

  /** Whether the only reader of the address adds an offset that can merge with the slot's own. */
  private static boolean isOffsetting(Arg use) {
    Inst inst = use.owner();
    if (!ADDITIONS.contains(inst.opcode())
        || !(use.datum() instanceof Datum.Of read)
        || !read.reg().hasOneUse()) {
      return false;
    }
    boolean isSecond = use.name().equals("src1");
    // LLVM takes the clamp field of this one form for the other source.
    return (isSecond && inst.is("V_ADD_U32_e64"))
        || inst.arg(isSecond ? "src0" : "src1").datum() instanceof Datum.Imm;
  }
}
