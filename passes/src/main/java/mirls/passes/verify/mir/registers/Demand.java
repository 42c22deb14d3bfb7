package mirls.passes.verify.mir.registers;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import mirls.passes.flow.Graph;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Point;

/**
 * The blocks that must hand a virtual register to a later one, each with a use that needs it. It
 * takes time in proportion to the blocks that the value passes through.
 */
record Demand(Map<Integer, Mention> atEnd, IntPredicate isSearched) {
  static Demand of(
      MirFlow flow,
      List<Mention> mentions,
      Map<Integer, BlockUses> blocks,
      IntPredicate isSearched) {
    Demand demand = new Demand(new LinkedHashMap<>(), isSearched);
    for (Mention mention : mentions) {
      BlockUses own = blocks.get(mention.site().block());
      Point read = mention.site().isPhi() && mention.isRead() ? flow.pointOf(mention) : null;
      if (read != null) {
        demand.spread(List.of(read.block()), mention, flow.graph(), blocks);
      } else if (own != null && mention.equals(own.exposed)) {
        demand.spread(
            flow.graph().predecessors(mention.site().block()), mention, flow.graph(), blocks);
      }
    }
    return demand;
  }

  private void spread(
      List<Integer> from, Mention use, Graph graph, Map<Integer, BlockUses> blocks) {
    Deque<Integer> open = new ArrayDeque<>(from);
    while (!open.isEmpty()) {
      int block = open.pop();
      BlockUses own = blocks.get(block);
      if (isSearched.test(block)
          && atEnd.putIfAbsent(block, use) == null
          && (own == null || !own.holdsOwnValue)) {
        graph.predecessors(block).forEach(open::push);
      }
    }
  }
}
