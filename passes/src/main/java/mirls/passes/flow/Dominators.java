package mirls.passes.flow;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The dominator tree of a graph's reachable blocks. */
public final class Dominators {
  private final Graph graph;
  private final int[] rank;
  private final int[] parent;
  // A block's descendants are numbered from its own number on, so dominance is a range test.
  private final int[] number;
  private final int[] subtreeSize;

  /** An ancestor, so spaced that any other is reached in a logarithmic number of steps. */
  private final int[] leap;

  Dominators(Graph graph) {
    this.graph = graph;
    rank = new int[graph.size()];
    parent = ImmediateDominators.of(graph);
    number = new int[graph.size()];
    subtreeSize = new int[graph.size()];
    List<Integer> order = graph.reversePostOrder();
    for (int i = 0; i < order.size(); i++) {
      rank[order.get(i)] = i;
    }
    numberSubtrees(order);
    leap = leaps(order);
  }

  /** The immediate dominator; -1 for the entry and for an unreachable block. */
  public int parent(int block) {
    return parent[block];
  }

  /** A reachable block's place in a walk that takes each subtree whole, after its root. */
  public int preorder(int block) {
    return number[block];
  }

  /** A reachable block's place in reverse post-order, which is after those that dominate it. */
  public int rank(int block) {
    return rank[block];
  }

  /** A block dominates itself, and every block dominates an unreachable one. */
  public boolean dominates(int above, int below) {
    if (!graph.isReachable(below)) {
      return true;
    }
    return graph.isReachable(above)
        && number[above] <= number[below]
        && number[below] < number[above] + subtreeSize[above];
  }

  /** Whether every path to one point passes another first. */
  public boolean precedes(Point earlier, Point later) {
    return earlier.block() == later.block()
        ? earlier.position() < later.position() || !graph.isReachable(later.block())
        : dominates(earlier.block(), later.block());
  }

  /** Whether every path to a block goes along one edge. */
  public boolean edgeDominates(int from, int to, int block) {
    return dominates(to, block)
        && Collections.frequency(graph.predecessors(to), from) == 1
        && graph.predecessors(to).stream().allMatch(it -> it == from || dominates(to, it));
  }

  /** The nearest block that dominates two reachable ones. */
  public int commonDominator(int first, int second) {
    int block = first;
    while (!dominates(block, second)) {
      block = dominates(leap[block], second) ? parent[block] : leap[block];
    }
    return block;
  }

  private int[] leaps(List<Integer> order) {
    int[] leaps = new int[graph.size()];
    int[] depth = new int[graph.size()];
    for (int i = 1; i < order.size(); i++) {
      int block = order.get(i);
      int above = parent[block];
      int far = leaps[above];
      depth[block] = depth[above] + 1;
      leaps[block] =
          depth[above] - depth[far] == depth[far] - depth[leaps[far]] ? leaps[far] : above;
    }
    return leaps;
  }

  private void numberSubtrees(List<Integer> order) {
    Arrays.fill(subtreeSize, 1);
    for (int i = order.size() - 1; i > 0; i--) {
      subtreeSize[parent[order.get(i)]] += subtreeSize[order.get(i)];
    }
    int[] taken = new int[graph.size()];
    for (int i = 1; i < order.size(); i++) {
      int block = order.get(i);
      number[block] = number[parent[block]] + 1 + taken[parent[block]];
      taken[parent[block]] += subtreeSize[block];
    }
  }
}
