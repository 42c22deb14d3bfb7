package mirls.passes.hoist.cost;

import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;
import mirls.passes.tables.LogicalImmediates;

/** AArch64, where a constant costs the moves that build it. */
final class AArch64Costs extends ChunkedCosts {
  @Override
  public String name() {
    return "AArch64";
  }

  @Override
  int chunkCost(long chunk) {
    // LLVM prices a negative value as its complement, though that may take other instructions.
    return chunk == 0 || LogicalImmediates.isEncodable(chunk)
        ? 0
        : AArch64Sequences.length(chunk < 0 ? ~chunk : chunk);
  }

  @Override
  public int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    return intrinsic.startsWith("llvm.aarch64.")
        ? baseCost(constant)
        : super.intrinsicCost(intrinsic, argument, constant);
  }

  @Override
  public boolean canAdd(long offset) {
    long distance = Math.abs(offset);
    return distance >>> 12 == 0 || ((distance & 0xFFF) == 0 && distance >>> 24 == 0);
  }

  @Override
  public boolean canAddress(long offset, Type accessed, long bits) {
    long bytes = Long.bitCount(bits) == 1 ? bits / Byte.SIZE : 0;
    return (offset >= -256 && offset <= 255)
        || (bytes > 0 && offset > 0 && offset % bytes == 0 && offset / bytes < 4096);
  }

  @Override
  public boolean dividesWhenSmallest() {
    return true;
  }
}
