package mirls.passes.verify.mir.registers;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mirls.passes.flow.Graph;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** How far back in reverse post-order the paths from each block lead. It cuts a search short. */
final class Horizon {
  private final Graph graph;
  private final int[] earliest;

  static Horizon of(MirScope scope) {
    return scope.derived(Horizon.class, () -> new Horizon(MirFlow.of(scope).graph()));
  }

  private Horizon(Graph graph) {
    this.graph = graph;
    earliest = new int[graph.size()];
    BitSet settled = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    for (int start : graph.reversePostOrder()) {
      open.push(start);
      while (!open.isEmpty()) {
        int block = open.pop();
        if (graph.isReachable(block) && !settled.get(block)) {
          settled.set(block);
          earliest[block] = graph.dominators().rank(start);
          graph.predecessors(block).forEach(open::push);
        }
      }
    }
  }

  /** True of every block on a path from one of these, and of some others. */
  IntPredicate mayFollow(IntStream blocks) {
    int floor = blocks.map(block -> earliest[block]).min().orElse(Integer.MAX_VALUE);
    return block -> !graph.isReachable(block) || graph.dominators().rank(block) >= floor;
  }
}
