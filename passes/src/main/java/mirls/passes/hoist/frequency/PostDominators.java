package mirls.passes.hoist.frequency;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mirls.passes.flow.Dominators;
import mirls.passes.flow.Graph;

/** Tells which blocks cannot be avoided on the way out of a function. */
final class PostDominators {
  private final Dominators backwards;

  PostDominators(Graph graph) {
    IntPredicate isLast = block -> graph.successors(block).isEmpty();
    Graph fromEnds = reversed(graph, isLast);
    // An endless loop is a way out too.
    backwards = reversed(graph, isLast.or(it -> !fromEnds.isReachable(it + 1))).dominators();
  }

  boolean alwaysFollows(int later, int earlier) {
    return backwards.dominates(later + 1, earlier + 1);
  }

  /** Its entry is new and leads to all the ends, so each block's number is one higher. */
  private static Graph reversed(Graph graph, IntPredicate isEnd) {
    List<List<Integer>> edges = new ArrayList<>();
    edges.add(IntStream.range(0, graph.size()).filter(isEnd).mapToObj(it -> it + 1).toList());
    for (int block = 0; block < graph.size(); block++) {
      edges.add(graph.predecessors(block).stream().map(it -> it + 1).toList());
    }
    return new Graph(edges);
  }
}
