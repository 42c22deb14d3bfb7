package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.NumberFormat;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.fold.legality.Violation;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.RegisterClass;

/**
 * Computes an address from a frame index in the vector unit, if only a VGPR wants it.
 *
 * <pre>
 * before: %0 = S_ADD_I32 %stack.0, 8, implicit-def dead $scc;  %1:vgpr_32 = COPY %0
 * after:  %1:vgpr_32 = V_ADD_U32_e64 8, %stack.0, 0, implicit $exec
 * </pre>
 */
final class FrameArithmetic {
  private FrameArithmetic() {}

  static void apply(Folding folding, Arg source) {
    Inst copy = source.owner();
    Inst scalar = Moves.producer(source);
    if (scalar == null
        || !copy.result().isVgpr()
        || !scalar.shape().is(AmdgpuOpcodes.Kind.SOP2)
        || scalar.implicitArgs().size() != 1
        || !scalar.implicitArgs().get(0).has(RegisterFlag.DEAD)
        || !scalar.result().hasOneUse()) {
      return;
    }
    boolean slotIsFirst = scalar.arg("src0").datum().isFrameIndex();
    Arg slot = scalar.arg(slotIsFirst ? "src0" : "src1");
    Arg other = scalar.arg(slotIsFirst ? "src1" : "src0");
    boolean isLiteral =
        other.datum() instanceof Datum.Imm imm
            && !NumberFormat.INT32.isInline(imm.value(), folding.gpu());
    Shape vector =
        folding.gpu().shape(vectorOpcode(scalar, folding.gpu()) + (isLiteral ? "_e32" : "_e64"));
    boolean writesVcc = vector.name().equals("V_ADD_CO_U32_e32");
    if (!slot.datum().isFrameIndex()
        || vector.isOpaque()
        || (writesVcc && !Physical.isVccFree(folding.draft(), scalar))) {
      return;
    }
    Inst inst = folding.draft().insert(scalar.block(), scalar, scalar);
    build(folding, inst, vector, copy.result(), other, slot);
    if (Violation.in(inst, folding.gpu()).isPresent()) {
      inst.erase();
      return;
    }
    inst.setFlags(scalar.flags());
    String words = scalar.opcode() + " of " + slot + " and its copy become " + vector;
    scalar.erase();
    copy.erase();
    Stream.of(inst, scalar, copy)
        .forEach(it -> folding.journal().changed(Journal.Topic.OPERAND, it, words));
  }

  private static String vectorOpcode(Inst scalar, Gpu gpu) {
    return switch (scalar.opcode()) {
      case "S_ADD_I32" -> gpu.has("add-no-carry-insts") ? "V_ADD_U32" : "V_ADD_CO_U32";
      case "S_OR_B32" -> "V_OR_B32";
      case "S_AND_B32" -> "V_AND_B32";
      case "S_MUL_I32" -> "V_MUL_LO_U32";
      default -> "";
    };
  }

  private static void build(
      Folding folding, Inst inst, Shape vector, Reg result, Arg other, Arg slot) {
    List<Arg> args = new ArrayList<>(List.of(inst.newArg(new Datum.Of(result), RegisterFlag.DEF)));
    if (vector.defCount() == 2) {
      RegisterClass mask =
          folding.gpu().registerClass(folding.gpu().isWave32() ? "sreg_32" : "sreg_64");
      Reg carry = folding.draft().newRegister(mask);
      args.add(inst.newArg(new Datum.Of(carry), RegisterFlag.DEF, RegisterFlag.DEAD));
    }
    args.add(inst.newArg(other.datum()).readLike(other));
    args.add(inst.newArg(slot.datum()));
    if (vector.has("clamp")) {
      args.add(inst.newArg(new Datum.Imm(0)));
    }
    folding.draft().rebuild(inst, vector.name(), args);
    inst.args().stream()
        .filter(arg -> arg.has(RegisterFlag.IMPLICIT) && arg.has(RegisterFlag.DEF))
        .forEach(arg -> arg.with(RegisterFlag.DEAD));
  }
}
