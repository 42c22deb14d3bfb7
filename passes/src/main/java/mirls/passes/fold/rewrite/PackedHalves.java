package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.NumberFormat;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;

/**
 * Finds an inline constant from which op_sel picks the two halves that the operand reads.
 *
 * <pre>
 * before: %0 = S_MOV_B32 0x3C003C00;  V_PK_ADD_F16 8, %1, 8, %0
 * after:  V_PK_ADD_F16 8, %1, 0, 0x3C00
 * </pre>
 */
final class PackedHalves {
  private static final int LOW_LANE_READS_HIGH = 4;
  private static final int HIGH_LANE_READS_HIGH = 8;
  private static final int SELECTION = LOW_LANE_READS_HIGH | HIGH_LANE_READS_HIGH;
  private static final Map<String, String> OPPOSITE =
      Map.of("V_PK_ADD_U16", "V_PK_SUB_U16", "V_PK_SUB_U16", "V_PK_ADD_U16");

  /** A constant, and the halves of it that the two lanes read. */
  private record Choice(long constant, int selection) {}

  private PackedHalves() {}

  static boolean apply(Folding folding, Offering offering) {
    Arg use = offering.use();
    Inst inst = offering.reader();
    NumberFormat format = use.accepted().format();
    String modifiers = use.name() + "_modifiers";
    if (!(offering.value() instanceof Datum.Imm imm)
        || !format.isPairOf16Bits()
        || !selectsHalves(inst.shape(), folding.gpu())
        || !inst.shape().has(modifiers)
        || inst.shape().isTied(use.index())
        || format.isInline(imm.value(), folding.gpu())) {
      return false;
    }
    long bits = inst.field(modifiers);
    int low = half(imm, (bits & LOW_LANE_READS_HIGH) != 0);
    int high = half(imm, (bits & HIGH_LANE_READS_HIGH) != 0);
    Optional<Choice> choice = choose(low, high, format, folding.gpu());
    String how = ", where op_sel makes " + imm + " of it";
    String opposite = OPPOSITE.get(inst.opcode());
    if (choice.isEmpty()
        && opposite != null
        && use.name().equals("src1")
        && inst.field("clamp") == 0) {
      choice = choose(-low & 0xFFFF, -high & 0xFFFF, format, folding.gpu());
      how = ", as the negation of " + imm;
      choice.ifPresent(unused -> inst.become(folding.gpu().shape(opposite)));
    }
    if (choice.isEmpty()) {
      return false;
    }
    inst.arg(modifiers).set(new Datum.Imm((bits & ~SELECTION) | choice.get().selection));
    Datum constant = new Datum.Imm(choice.get().constant);
    return Substitution.commit(folding, new Offering(offering.source(), use, constant), how);
  }

  private static boolean selectsHalves(Shape shape, Gpu gpu) {
    boolean dotIgnoresSelection =
        gpu.has("gfx940-insts") || (gpu.has("gfx11-insts") && !gpu.has("gfx12-insts"));
    return shape.is(AmdgpuOpcodes.Kind.PACKED)
        && shape.is(AmdgpuOpcodes.Kind.VOP3P)
        && Stream.of(AmdgpuOpcodes.Kind.MAI, AmdgpuOpcodes.Kind.WMMA, AmdgpuOpcodes.Kind.SWMMAC)
            .noneMatch(shape::is)
        && !(shape.is(AmdgpuOpcodes.Kind.DOT) && dotIgnoresSelection);
  }

  private static int half(Datum.Imm imm, boolean upper) {
    return (int) (imm.value() >> (upper ? 16 : 0)) & 0xFFFF;
  }

  private static Optional<Choice> choose(int low, int high, NumberFormat format, Gpu gpu) {
    List<Choice> choices = new ArrayList<>();
    choices.add(new Choice((long) high << 16 | low, HIGH_LANE_READS_HIGH));
    if (low == high) {
      choices.add(new Choice(low, 0));
      choices.add(new Choice((short) low, 0));
      choices.add(new Choice((long) low << 16, SELECTION));
    } else {
      choices.add(new Choice((long) low << 16 | high, LOW_LANE_READS_HIGH));
    }
    return choices.stream().filter(it -> format.isInline(it.constant, gpu)).findFirst();
  }
}
