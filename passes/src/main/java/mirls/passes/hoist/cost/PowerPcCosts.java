package mirls.passes.hoist.cost;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.Binary;
import mirls.passes.tables.Subtarget;

/** PowerPC, whose instructions take 16 bits, at the bottom of a word or at its top. */
final class PowerPcCosts implements CostModel {
  private final boolean wide;

  PowerPcCosts(Subtarget subtarget) {
    this.wide = subtarget.spec().triple().contains("64");
  }

  @Override
  public String name() {
    return "PowerPC";
  }

  @Override
  public int baseCost(Immediate constant) {
    if (constant.is(0)) {
      return 0;
    }
    if (constant.bits() > Long.SIZE || !constant.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE)) {
      return 4;
    }
    return isShort(constant) || isShifted(constant) ? 1 : 2;
  }

  @Override
  public int cost(Use use, Immediate constant) {
    boolean second = Binary.isRight(use) && constant.bits() <= Long.SIZE;
    boolean free =
        switch (use.site().opcode()) {
          case AND ->
              second
                  && (isShort(constant)
                      || isShifted(constant)
                      || isRun(constant)
                      || isRun(constant.inverted()));
          case ADD, OR, XOR -> second && (isShort(constant) || isShifted(constant));
          case SUB, MUL, SHL, LSHR, ASHR -> second && isShort(constant);
          case ICMP -> second && constant.isWithin(Short.MIN_VALUE, 0xFFFF);
          case SELECT, PHI, CALL, RET, LOAD, STORE -> false;
          default -> true;
        };
    boolean isGepBase = use.site().opcode() == Opcode.GETELEMENTPTR && !Gep.isIndex(use.index());
    return isGepBase ? 2 : free ? 0 : baseCost(constant);
  }

  @Override
  public int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    boolean isPriced =
        intrinsic.endsWith(".with.overflow")
            ? !intrinsic.contains("mul.") && !(Binary.isRight(argument) && isShort(constant))
            : intrinsic.equals("llvm.experimental.stackmap") && constant.bits() > Long.SIZE;
    return isPriced ? baseCost(constant) : 0;
  }

  @Override
  public boolean canAdd(long offset) {
    return offset >= Short.MIN_VALUE && offset <= 0xFFFF;
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    return offset == 0 || (!(accessed instanceof Type.Vector) && Math.abs(offset) < 0xFFFF);
  }

  private static boolean isShort(Immediate constant) {
    return constant.isWithin(Short.MIN_VALUE, Short.MAX_VALUE);
  }

  private static boolean isShifted(Immediate constant) {
    return constant.value().shortValue() == 0;
  }

  /** A rotate instruction masks with any one run of ones. */
  private boolean isRun(Immediate mask) {
    return (wide || mask.bits() <= Integer.SIZE) && mask.isOneRun();
  }
}
