package mirls.passes.hoist.frequency;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mirls.passes.flow.Graph;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Loops;
import mirls.passes.scope.IrScope;

/**
 * Lets one visit flow through the graph along the branch odds. Each loop is solved first, and then
 * stands in the code around it as one block that multiplies the frequencies within it.
 */
public final class BlockFrequencies {
  private static final long WHOLE = -1;
  private static final Approximate ENDLESS = Approximate.powerOfTwo(12);
  private static final Approximate HOTTEST = Approximate.powerOfTwo(54);

  private record Edge(int target, long weight) {}

  private final Graph graph;
  private final Loops loops;
  private final BranchOdds odds;
  private final int[] rank;

  /** Of one visit to the innermost loop; for a header, of one visit to the loop around it. */
  private final long[] share;

  private final Map<Integer, List<Edge>> exits = new HashMap<>();
  private final Map<Integer, Approximate> rounds = new HashMap<>();

  private BlockFrequencies(IrScope scope) {
    graph = IrFlow.of(scope).graph();
    loops = new Loops(graph);
    odds = new BranchOdds(scope, loops);
    rank = new int[graph.size()];
    share = new long[graph.size()];
  }

  /** By block index, in units that make the hottest block 2^54. The graph must be sound. */
  public static long[] of(IrScope scope) {
    return new BlockFrequencies(scope).solve();
  }

  private long[] solve() {
    Map<Integer, List<Integer>> members = new HashMap<>();
    List<Integer> order = graph.reversePostOrder();
    for (int i = 0; i < order.size(); i++) {
      int block = order.get(i);
      rank[block] = i;
      members.computeIfAbsent(around(block), key -> new ArrayList<>()).add(block);
    }
    loops.headers().forEach(header -> solveLoop(header, members.getOrDefault(header, List.of())));
    share[0] = WHOLE;
    members
        .getOrDefault(Loops.NONE, List.of())
        .forEach(block -> spread(share[block], edgesOut(block), Loops.NONE));

    Map<Integer, Approximate> frequency = new HashMap<>();
    for (int block : order) {
      Approximate own = Approximate.ofShare(share[block]);
      own = loops.isHeader(block) ? Objects.requireNonNull(rounds.get(block)) : own;
      own =
          around(block) == Loops.NONE
              ? own
              : own.times(Objects.requireNonNull(frequency.get(around(block))));
      frequency.put(
          block, loops.isHeader(block) ? own.times(Approximate.ofShare(share[block])) : own);
    }
    Approximate unit = HOTTEST.dividedBy(Collections.max(frequency.values()));
    long[] scaled = new long[graph.size()];
    frequency.forEach((block, value) -> scaled[block] = Math.max(1, value.times(unit).floor()));
    return scaled;
  }

  private void solveLoop(int header, List<Integer> members) {
    exits.put(header, new ArrayList<>());
    long repeats = spread(WHOLE, ownEdges(header), header);
    for (int block : members) {
      repeats += spread(share[block], edgesOut(block), header);
    }
    long leaves = WHOLE - repeats;
    rounds.put(
        header,
        leaves == 0 ? ENDLESS : Approximate.powerOfTwo(0).dividedBy(Approximate.ofShare(leaves)));
  }

  /**
   * Deals a share out among edges so that none of it is lost; returns what goes back to the header.
   */
  private long spread(long dealt, List<Edge> edges, int loop) {
    List<Edge> merged = merged(edges);
    long weightLeft = merged.stream().mapToLong(Edge::weight).sum();
    long left = dealt;
    long repeats = 0;
    for (Edge edge : merged) {
      BigInteger chance = BigInteger.valueOf(BranchOdds.chance(edge.weight, weightLeft));
      long taken =
          Approximate.unsigned(left).multiply(chance).shiftRight(BranchOdds.BITS).longValue();
      weightLeft -= edge.weight;
      left -= taken;
      if (edge.target == loop) {
        repeats += taken;
      } else if (loops.contains(loop, edge.target)) {
        share[edge.target] += taken;
      } else {
        Objects.requireNonNull(exits.get(loop)).add(new Edge(edge.target, taken));
      }
    }
    return repeats;
  }

  /** One edge for each target, in the order of the targets, with weights that sum to 32 bits. */
  private List<Edge> merged(List<Edge> edges) {
    Map<Integer, BigInteger> sums = new TreeMap<>(Comparator.comparingInt(block -> rank[block]));
    edges.forEach(
        edge ->
            sums.merge(
                edge.target,
                Approximate.unsigned(edge.weight).max(BigInteger.ONE),
                BigInteger::add));
    int bits = sums.values().stream().reduce(BigInteger.ZERO, BigInteger::add).bitLength();
    int excess = bits > Integer.SIZE ? bits - Integer.SIZE + 1 : 0;
    return sums.entrySet().stream()
        .map(
            it ->
                new Edge(
                    it.getKey(),
                    Math.max(
                        1,
                        it.getValue()
                            .shiftLeft(1)
                            .shiftRight(excess)
                            .add(BigInteger.ONE)
                            .shiftRight(1)
                            .longValue())))
        .toList();
  }

  private List<Edge> edgesOut(int block) {
    return loops.isHeader(block) ? exits.getOrDefault(block, List.of()) : ownEdges(block);
  }

  private List<Edge> ownEdges(int block) {
    List<Integer> successors = graph.successors(block);
    long[] chances = odds.of(block);
    return IntStream.range(0, chances.length)
        .mapToObj(i -> new Edge(successors.get(i), chances[i]))
        .toList();
  }

  private int around(int block) {
    return loops.isHeader(block) ? loops.parent(block) : loops.innermost(block);
  }
}
