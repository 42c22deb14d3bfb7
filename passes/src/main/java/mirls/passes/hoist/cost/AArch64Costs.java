package mirls.passes.hoist.cost;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Use;
import mirls.passes.tables.LogicalImmediates;

/** AArch64, where a constant costs the moves that build it. */
final class AArch64Costs extends ChunkedCosts {
  private static final int PIECE = 16;

  @Override
  public String name() {
    return "AArch64";
  }

  @Override
  int chunkCost(long chunk) {
    if (chunk == 0 || LogicalImmediates.isEncodable(chunk)) {
      return 0;
    }
    long value = chunk < 0 ? ~chunk : chunk;
    int moves = (int) Math.max(1, 4 - Math.max(count(value, 0), count(value, 0xFFFF)));
    if (moves <= 2 || IntStream.range(0, 4).anyMatch(piece -> isLogicalButFor(value, piece))) {
      return Math.min(2, moves);
    }
    if (LogicalImmediates.isUnionOfTwo(value) || LogicalImmediates.isUnionOfTwo(~value)) {
      return 2;
    }
    boolean repeatsAPattern =
        pieces(value)
            .anyMatch(
                piece ->
                    count(value, piece) == 2
                        && LogicalImmediates.isEncodable(piece * 0x0001000100010001L));
    return repeatsAPattern ? 3 : moves;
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

  /** A logical immediate, and one move that mends a piece. */
  private static boolean isLogicalButFor(long value, int piece) {
    long mask = 0xFFFFL << (PIECE * piece);
    return LongStream.of(0, mask, Long.rotateLeft(value, Integer.SIZE) & mask)
        .anyMatch(filler -> LogicalImmediates.isEncodable((value & ~mask) | filler));
  }

  private static LongStream pieces(long value) {
    return IntStream.range(0, 4).mapToLong(piece -> (value >>> (PIECE * piece)) & 0xFFFF);
  }

  private static long count(long value, long piece) {
    return pieces(value).filter(it -> it == piece).count();
  }
}
