package mirls.passes.hoist.cost;

import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Binary;
import mirls.passes.tables.Subtarget;

/** X86 of either width, where only what does not fit 32 signed bits is dear. */
final class X86Costs extends ChunkedCosts {
  private static final int WIDEST = 128;

  private final Subtarget subtarget;

  X86Costs(Subtarget subtarget) {
    this.subtarget = subtarget;
  }

  @Override
  public String name() {
    return "X86";
  }

  @Override
  int chunkCost(long chunk) {
    return chunk == 0 ? 0 : chunk == (int) chunk ? 1 : 2;
  }

  @Override
  public int baseCost(Immediate constant) {
    return constant.bits() > WIDEST || constant.is(0) ? 0 : super.baseCost(constant);
  }

  @Override
  public int cost(Use use, Immediate constant) {
    boolean isImmediateOf64 = Binary.isRight(use) && constant.bits() == Long.SIZE;
    boolean free =
        switch (use.site().opcode()) {
          case UDIV, SDIV, UREM, SREM -> true;
          case ADD, SUB -> isImmediateOf64 && constant.is(1L << 31);
          case ICMP -> isImmediateOf64 && constant.isWithin(0xFFFFFFFFL, 1L << 32);
          case AND ->
              isImmediateOf64 && (constant.isWithin(0, 0xFFFFFFFFL) || extractsLowBits(constant));
          default -> false;
        };
    return free ? 0 : super.cost(use, constant);
  }

  @Override
  public boolean canAdd(long offset) {
    return offset == (int) offset;
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    return canAdd(offset);
  }

  private boolean extractsLowBits(Immediate mask) {
    return subtarget.has("bmi") && subtarget.has("64bit-mode") && mask.plus(1).isPowerOfTwo();
  }
}
