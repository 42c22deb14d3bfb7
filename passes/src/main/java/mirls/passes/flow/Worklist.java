package mirls.passes.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Visits the blocks of a graph until nothing changes, in an order that needs few rounds. */
final class Worklist {
  private Worklist() {}

  /** A visit tells whether it changed what the block's predecessors see. */
  static void backward(Graph graph, IntPredicate visit) {
    List<Integer> order = new ArrayList<>(graph.reversePostOrder());
    Collections.reverse(order);
    IntStream.iterate(graph.size() - 1, block -> block >= 0, block -> block - 1)
        .filter(block -> !graph.isReachable(block))
        .forEach(order::add);
    run(graph, order, graph::predecessors, visit);
  }

  /** Only reachable blocks. A visit tells whether it changed what the block's successors see. */
  static void forward(Graph graph, IntPredicate visit) {
    run(graph, graph.reversePostOrder(), graph::successors, visit);
  }

  private static void run(
      Graph graph, List<Integer> order, IntFunction<List<Integer>> affected, IntPredicate visit) {
    int[] rank = new int[graph.size()];
    for (int index = 0; index < order.size(); index++) {
      rank[order.get(index)] = index;
    }
    BitSet waiting = new BitSet();
    waiting.set(0, order.size());
    for (int next = 0; !waiting.isEmpty(); ) {
      int found = waiting.nextSetBit(next);
      next = found >= 0 ? found : waiting.nextSetBit(0);
      waiting.clear(next);
      int block = order.get(next++);
      if (visit.test(block)) {
        affected.apply(block).forEach(other -> waiting.set(rank[other]));
      }
    }
  }
}
