package mirls.passes.hoist.cost;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.tables.Subtarget;

/** SystemZ, whose instructions take 32 bits, for either half of a register. */
final class SystemZCosts implements CostModel {
  private static final long LOW_HALF = 0xFFFFFFFFL;
  private static final int LONG_DISPLACEMENT = 1 << 19;
  private static final int SHORT_DISPLACEMENT = 1 << 12;

  private final boolean hasVectors;

  SystemZCosts(Subtarget subtarget) {
    this.hasVectors = subtarget.has("vector") && !subtarget.has("soft-float");
  }

  @Override
  public String name() {
    return "SystemZ";
  }

  @Override
  public int baseCost(Immediate constant) {
    if (constant.is(0) || constant.bits() > Long.SIZE) {
      return 0;
    }
    return isSignedWord(constant) || fillsOneHalf(constant) ? 1 : 2;
  }

  @Override
  public int cost(Use use, Immediate constant) {
    boolean second = Binary.isRight(use);
    if (use.site().opcode() == Opcode.GETELEMENTPTR) {
      return !Gep.isIndex(use.index()) && constant.bits() <= Long.SIZE ? 2 : 0;
    }
    boolean free =
        switch (use.site().opcode()) {
          case STORE ->
              !MemoryAccess.isAddress(use)
                  && (constant.bits() == Byte.SIZE
                      || constant.isWithin(Short.MIN_VALUE, Short.MAX_VALUE));
          case ICMP -> second && (isSignedWord(constant) || isUnsignedWord(constant));
          case ADD, SUB -> second && isAddend(constant);
          case MUL -> second && isSignedWord(constant);
          case OR, XOR -> second && fillsOneHalf(constant);
          case AND -> second && (constant.bits() <= Integer.SIZE || isMask(constant));
          case SHL, LSHR, ASHR -> second;
          case UDIV, SDIV, UREM, SREM, PHI, CALL, SELECT, RET, LOAD -> false;
          default -> true;
        };
    return free ? 0 : baseCost(constant);
  }

  @Override
  public int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    if (!intrinsic.endsWith(".with.overflow")) {
      return 0;
    }
    boolean fits = intrinsic.contains("mul.") ? isSignedWord(constant) : isAddend(constant);
    return Binary.isRight(argument) && fits ? 0 : baseCost(constant);
  }

  @Override
  public boolean canAdd(long offset) {
    return offset >= -LOW_HALF && offset <= LOW_HALF;
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    boolean isInVectorRegister =
        hasVectors
            && (accessed instanceof Type.Vector || (accessed instanceof Type.Int && bits == 128));
    return isInVectorRegister
        ? offset >= 0 && offset < SHORT_DISPLACEMENT
        : offset >= -LONG_DISPLACEMENT && offset < LONG_DISPLACEMENT;
  }

  private static boolean isSignedWord(Immediate constant) {
    return constant.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static boolean isUnsignedWord(Immediate constant) {
    return constant.unsigned().bitLength() <= Integer.SIZE;
  }

  private static boolean isAddend(Immediate constant) {
    return isUnsignedWord(constant) || constant.isWithin(-LOW_HALF, 0);
  }

  private static boolean fillsOneHalf(Immediate constant) {
    return isUnsignedWord(constant) || constant.value().intValue() == 0;
  }

  /** One that leaves a half alone, or one run of ones, which may wrap around. */
  private static boolean isMask(Immediate mask) {
    return mask.unsigned().longValue() >> Integer.SIZE == -1
        || mask.value().intValue() == -1
        || mask.isOneRun()
        || mask.inverted().isOneRun();
  }
}
