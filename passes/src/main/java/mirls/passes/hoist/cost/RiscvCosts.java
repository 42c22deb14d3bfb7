package mirls.passes.hoist.cost;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Constants;
import mirls.passes.types.DataLayout;

/** RISC-V, where a constant costs the instructions that build it. */
final class RiscvCosts implements CostModel {
  private final Subtarget subtarget;
  private final IrFlow flow;
  private final DataLayout layout;
  private final RiscvSequences sequences;
  private final int width;

  RiscvCosts(Subtarget subtarget, IrFlow flow, DataLayout layout) {
    this.subtarget = subtarget;
    this.flow = flow;
    this.layout = layout;
    this.sequences = new RiscvSequences(subtarget);
    this.width = subtarget.has("64bit") ? Long.SIZE : Integer.SIZE;
  }

  @Override
  public String name() {
    return "RISC-V";
  }

  @Override
  public int baseCost(Immediate constant) {
    return constant.is(0) ? 0 : constant.chunks(width).mapToInt(sequences::length).sum();
  }

  @Override
  public int cost(Use use, Immediate constant) {
    boolean small = constant.isWithin(-2048, 2047);
    boolean singleBits = subtarget.has("zbs");
    return switch (use.site().opcode()) {
      case STORE ->
          !MemoryAccess.isAddress(use) && isMisaligned(use, constant)
              ? 0
              : constant.chunks(width).filter(it -> it != 0).mapToInt(sequences::length).sum();
      case LOAD -> baseCost(constant);
      case ADD -> additionCost(constant);
      case AND ->
          unless(
              small
                  || isExtension(constant)
                  || (singleBits && constant.inverted().isPowerOfTwo())
                  || isTwoShifts(use, constant)
                  || isShiftAndCompare(use, constant),
              constant);
      case OR, XOR -> unless(small || (singleBits && constant.isPowerOfTwo()), constant);
      case MUL ->
          unless(
              small
                  || Stream.of(constant, constant.negated(), constant.plus(1), constant.plus(-1))
                      .anyMatch(Immediate::isPowerOfTwo),
              constant);
      case SUB, SHL, LSHR, ASHR -> unless(small && Binary.isRight(use), constant);
      default -> 0;
    };
  }

  @Override
  public int additionCost(Immediate constant) {
    return unless(constant.isWithin(-2048, 2047), constant);
  }

  @Override
  public boolean canAdd(long offset) {
    return fitsLowBits(offset);
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    return (accessed instanceof Type.Vector && subtarget.has("zve32x"))
        ? offset == 0
        : fitsLowBits(offset);
  }

  private int unless(boolean free, Immediate constant) {
    return free ? 0 : baseCost(constant);
  }

  private boolean isMisaligned(Use store, Immediate constant) {
    return !subtarget.has("unaligned-scalar-mem")
        && Attribute.find(store.site().instruction().modifiers(), "align")
            .map(Attribute::argument)
            .filter(it -> it.matches("\\d{1,9}"))
            .filter(it -> Integer.parseInt(it) < layout.integerAlignment(constant.bits()))
            .isPresent();
  }

  private boolean isExtension(Immediate mask) {
    return (mask.is(0xFFFF) && subtarget.has("zbb"))
        || (mask.is(0xFFFFFFFFL) && (width == Integer.SIZE || subtarget.has("zba")));
  }

  /** {@code (x << n) & mask}, where the mask is a run of ones from bit n. */
  private boolean isTwoShifts(Use use, Immediate mask) {
    Site shift = flow.definition(Binary.of(use.site()).left().operand().value());
    int start = mask.unsigned().getLowestSetBit();
    return Binary.isRight(use)
        && mask.bits() <= width
        && shift != null
        && shift.opcode() == Opcode.SHL
        && flow.uses(shift.name()).size() == 1
        && Constants.integer(Binary.of(shift).right().operand())
            .equals(Optional.of(BigInteger.valueOf(start)))
        && mask.unsigned().shiftRight(start).add(BigInteger.ONE).bitCount() == 1;
  }

  /** {@code (x & mask) == k} in the low word, which a shift and a small comparison do. */
  private boolean isShiftAndCompare(Use use, Immediate mask) {
    int shift = mask.unsigned().getLowestSetBit();
    List<Use> readers = flow.uses(use.site().name());
    if (!Binary.isRight(use)
        || mask.bits() != Long.SIZE
        || !mask.isOneRun()
        || mask.unsigned().bitLength() != Integer.SIZE
        || readers.size() != 1) {
      return false;
    }
    Site test = readers.get(0).site();
    return test.opcode() == Opcode.ICMP
        && (test.instruction().has("eq") || test.instruction().has("ne"))
        && Constants.integer(Binary.of(test).right().operand())
            .filter(it -> it.andNot(mask.value()).signum() == 0)
            .filter(it -> Math.abs((long) (it.intValue() >> shift)) <= 2048)
            .isPresent();
  }

  private static boolean fitsLowBits(long value) {
    return value >= -2048 && value <= 2047;
  }
}
