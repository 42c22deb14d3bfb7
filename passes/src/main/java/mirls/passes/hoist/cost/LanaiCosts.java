package mirls.passes.hoist.cost;

import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;

/** Lanai, where a constant costs the same in every place, even as the index of a GEP. */
final class LanaiCosts implements CostModel {
  private static final int LONGEST_LOAD = (1 << 20) - 1;

  @Override
  public String name() {
    return "Lanai";
  }

  @Override
  public int baseCost(Immediate constant) {
    if (constant.is(0) || constant.bits() > Long.SIZE) {
      return 0;
    }
    long unsigned = constant.unsigned().longValue();
    if (constant.isWithin(Short.MIN_VALUE, Short.MAX_VALUE)
        || (unsigned >= -LONGEST_LOAD - 1 && unsigned <= LONGEST_LOAD)) {
      return 1;
    }
    if (!constant.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE)) {
      return 4;
    }
    return constant.value().shortValue() == 0 ? 1 : 2;
  }

  @Override
  public int cost(Use use, Immediate constant) {
    return baseCost(constant);
  }

  @Override
  public int additionCost(Immediate constant) {
    return baseCost(constant);
  }

  @Override
  public int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    return baseCost(constant);
  }

  @Override
  public boolean canAdd(long offset) {
    return true;
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    return offset > -0x10000 && offset < 0xFFFF;
  }
}
