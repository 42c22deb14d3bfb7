package mirls.passes.hoist.cost;

import mirls.passes.flow.Use;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.MemoryAccess;

/**
 * What AArch64 and X86 share: constants are built in chunks of 64 bits, and priced for few opcodes.
 */
abstract class ChunkedCosts implements CostModel {
  private static final int GEP_BASE = 2;

  abstract int chunkCost(long chunk);

  @Override
  public int baseCost(Immediate constant) {
    return Math.max(
        1,
        constant.bits() <= Long.SIZE
            ? chunkCost(constant.value().longValue())
            : constant.chunks(Long.SIZE).mapToInt(this::chunkCost).sum());
  }

  @Override
  public int cost(Use use, Immediate constant) {
    return switch (use.site().opcode()) {
      case GETELEMENTPTR -> Gep.isIndex(use.index()) ? 0 : GEP_BASE;
      case STORE -> MemoryAccess.isAddress(use) ? baseCost(constant) : beyondAllowance(constant);
      case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, AND, OR, XOR, ICMP ->
          Binary.isRight(use) ? beyondAllowance(constant) : baseCost(constant);
      case SHL, LSHR, ASHR -> Binary.isRight(use) ? 0 : baseCost(constant);
      case PHI, CALL, SELECT, RET, LOAD -> baseCost(constant);
      default -> 0;
    };
  }

  @Override
  public int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    if (intrinsic.endsWith(".with.overflow")) {
      return Binary.isRight(argument) ? beyondAllowance(constant) : baseCost(constant);
    }
    return intrinsic.equals("llvm.experimental.stackmap") && constant.bits() > Long.SIZE
        ? baseCost(constant)
        : 0;
  }

  /** Where an instruction takes an immediate, one move for each chunk is free. */
  private int beyondAllowance(Immediate constant) {
    int cost = baseCost(constant);
    return cost <= (constant.bits() + Long.SIZE - 1) / Long.SIZE ? 0 : cost;
  }
}
