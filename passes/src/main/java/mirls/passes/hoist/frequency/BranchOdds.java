package mirls.passes.hoist.frequency;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Loops;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/**
 * The chance of each edge: from branch weights, else from where it leads, else from its condition.
 */
final class BranchOdds {
  /** A chance is a fraction of 2 to this power. */
  static final int BITS = 31;

  private static final int ROUNDS_OF_A_LOOP = 31;

  private final IrScope scope;
  private final IrFlow flow;
  private final Loops loops;
  private final Rarity rarity;

  BranchOdds(IrScope scope, Loops loops) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.loops = loops;
    this.rarity = new Rarity(scope, loops);
  }

  static long chance(long weight, long total) {
    return ((weight << BITS) + total / 2) / total;
  }

  /** In the order of the block's successors. */
  long[] of(int block) {
    Instruction terminator = flow.blocks().get(block).terminator().orElseThrow().instruction();
    List<Integer> successors = flow.graph().successors(block);
    long[] even = new long[successors.size()];
    Arrays.fill(even, 1);
    long[] weights =
        written(terminator, block, successors)
            .or(() -> byDestination(block, successors))
            .or(() -> Conditions.weights(flow, terminator))
            .filter(it -> LongStream.of(it).sum() > 0)
            .orElse(even);
    long total = LongStream.of(weights).sum();
    return LongStream.of(weights).map(weight -> chance(weight, total)).toArray();
  }

  private Optional<long[]> written(Instruction terminator, int block, List<Integer> successors) {
    for (Attachment attachment : terminator.attachments()) {
      if (attachment.kind().text().equals("!prof")
          && scope.symbols().resolve(attachment.node()) instanceof Metadata.Tuple tuple) {
        long[] weights =
            tuple.elements().stream()
                .flatMap(
                    it ->
                        it instanceof Metadata.OfValue value
                            ? Constants.integer(value.operand()).stream()
                            : Stream.empty())
                .mapToLong(it -> Integer.toUnsignedLong(it.intValue()))
                .toArray();
        if (weights.length == successors.size()) {
          long shrink = LongStream.of(weights).sum() / 0xFFFFFFFFL + 1;
          Arrays.setAll(weights, i -> weights[i] / shrink);
          return Optional.of(avoidingUnreachable(weights, block, successors));
        }
      }
    }
    return Optional.empty();
  }

  /** Whatever its weight, an edge to {@code unreachable} has at most the smallest chance. */
  private long[] avoidingUnreachable(long[] weights, int block, List<Integer> successors) {
    int[] live =
        IntStream.range(0, weights.length)
            .filter(i -> rarity.ofEdge(block, successors.get(i)).orElse(1) != Rarity.NEVER)
            .toArray();
    if (live.length == weights.length) {
      return weights;
    }
    boolean allZero = LongStream.of(weights).sum() == 0;
    long[] chances = LongStream.of(weights).map(it -> it > 0 || allZero ? 1 : 0).toArray();
    if (live.length == 0) {
      Arrays.fill(chances, 1);
    }
    IntStream.of(live).forEach(i -> chances[i] = 0);
    long left = (1L << BITS) - LongStream.of(chances).sum();
    long total = IntStream.of(live).mapToLong(i -> weights[i]).sum();
    for (int i : live) {
      chances[i] = total == 0 ? left / live.length : (left * weights[i] + total / 2) / total;
    }
    return chances;
  }

  private Optional<long[]> byDestination(int block, List<Integer> successors) {
    long[] weights = new long[successors.size()];
    boolean informed = false;
    for (int i = 0; i < weights.length; i++) {
      OptionalLong known = rarity.ofEdge(block, successors.get(i));
      boolean leavesLoop = !loops.contains(loops.innermost(block), successors.get(i));
      weights[i] = known.orElse(Rarity.ORDINARY);
      if (leavesLoop && weights[i] != Rarity.NEVER) {
        weights[i] = Math.max(1, weights[i] / ROUNDS_OF_A_LOOP);
      }
      informed |= known.isPresent() || leavesLoop;
    }
    return informed && LongStream.of(weights).sum() > 0 ? Optional.of(weights) : Optional.empty();
  }
}
