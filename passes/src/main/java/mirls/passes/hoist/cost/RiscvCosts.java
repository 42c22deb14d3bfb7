package mirls.passes.hoist.cost;

import java.math.BigInteger;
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

/** RISC-V, where a constant costs the lui, addi and shifts that build it. */
final class RiscvCosts implements CostModel {
  private static final int LOW_BITS = 12;

  private final Subtarget subtarget;
  private final IrFlow flow;
  private final int width;

  RiscvCosts(Subtarget subtarget, IrFlow flow) {
    this.subtarget = subtarget;
    this.flow = flow;
    this.width = subtarget.has("64bit") ? Long.SIZE : Integer.SIZE;
  }

  @Override
  public String name() {
    return "RISC-V";
  }

  @Override
  public int baseCost(Immediate constant) {
    return constant.is(0) ? 0 : constant.chunks(width).mapToInt(this::shortestSequence).sum();
  }

  @Override
  public int cost(Use use, Immediate constant) {
    boolean small = constant.isWithin(-2048, 2047);
    boolean singleBits = subtarget.has("zbs");
    return switch (use.site().opcode()) {
      case STORE ->
          !MemoryAccess.isAddress(use) && isMisaligned(use, constant)
              ? 0
              : constant.chunks(width).filter(it -> it != 0).mapToInt(this::shortestSequence).sum();
      case LOAD -> baseCost(constant);
      case ADD -> additionCost(constant);
      case AND ->
          unless(
              small
                  || isExtension(constant)
                  || (singleBits && constant.inverted().isPowerOfTwo())
                  || isTwoShifts(use, constant),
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
            .filter(it -> it.length() == 1 && Integer.parseInt(it) * Byte.SIZE < constant.bits())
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

  /** Building the value shifted to either end, and shifting it back, can be shorter. */
  private int shortestSequence(long value) {
    int plain = sequence(value);
    if (plain <= 2) {
      return plain;
    }
    int shortest = Math.min(plain, sequence(value >> Long.numberOfTrailingZeros(value)) + 1);
    long positive = value < 0 ? ~value : value;
    int zeros = Long.numberOfLeadingZeros(positive);
    int shifted =
        Math.min(sequence(positive << zeros), sequence((positive << zeros) | ((1L << zeros) - 1)));
    return Math.min(shortest, shifted + (value < 0 ? 2 : 1));
  }

  private int sequence(long value) {
    long low = value << (Long.SIZE - LOW_BITS) >> (Long.SIZE - LOW_BITS);
    long high = value - low;
    if (high == 0 || (subtarget.has("zbs") && Long.bitCount(value) == 1)) {
      return 1;
    }
    int addition = low == 0 ? 0 : 1;
    if (value == (int) value || high == (int) high) {
      return 1 + addition;
    }
    long rest = high >> Long.numberOfTrailingZeros(high);
    boolean oneLui = rest << LOW_BITS == (int) (rest << LOW_BITS);
    return (oneLui ? 1 : sequence(rest)) + 1 + addition;
  }

  private static boolean fitsLowBits(long value) {
    return value >= -2048 && value <= 2047;
  }
}
