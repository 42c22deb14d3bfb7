package mirls.passes.statepoint.pointers;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mirls.grammar.ir.Instruction;
import mirls.passes.flow.Block;
import mirls.passes.flow.Graph;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.roles.ir.ConditionalBranch;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for any point of a function, which of the values defined before it have a statepoint on
 * some path to it. Those are always the earliest on the way down the dominator tree, so one mark
 * per point, its horizon, stands for the whole set and the analysis stays linear.
 */
final class StatepointsSinceDefinition {
  /** What is defined at or before the rank is stale, because of the cause. */
  private record Horizon(long rank, @Nullable Site cause) {}

  private static final long PARAMETER_RANK = -1;
  private static final Horizon NONE = new Horizon(Long.MIN_VALUE, null);

  private final IrFlow flow;
  private final Graph graph;
  private final int[] depth;
  private final Horizon[] atEntry;
  private final TreeMap<Integer, Site> statepoints = new TreeMap<>();

  StatepointsSinceDefinition(IrFlow flow, Graph graph) {
    this.flow = flow;
    this.graph = graph;
    depth = new int[graph.size()];
    atEntry = new Horizon[graph.size()];
    Arrays.fill(atEntry, NONE);
    for (int block : graph.reversePostOrder()) {
      depth[block] = block == 0 ? 0 : depth[graph.dominators().parent(block)] + 1;
    }
    for (Site site : flow.sites()) {
      GcStatepoint.at(site).ifPresent(unused -> statepoints.put(site.position(), site));
    }
    boolean changed = true;
    while (changed) {
      changed = propagate();
    }
  }

  /** Leaves out the edges that a constant condition rules out, as LLVM's verifier does. */
  static StatepointsSinceDefinition ofTakenEdges(IrFlow flow) {
    return new StatepointsSinceDefinition(
        flow, new Graph(flow.blocks().stream().map(it -> takenSuccessors(flow, it)).toList()));
  }

  Graph graph() {
    return graph;
  }

  /** The statepoint that may run between a value's definition and an instruction, if any. */
  @Nullable Site between(Local value, Site user) {
    return cause(value, before(user.block(), user.position()));
  }

  /** The same up to the end of a block, where a phi reads. */
  @Nullable Site beforeEndOf(Local value, int block) {
    return cause(value, atExit(block));
  }

  /** The last statepoint of a block that is before a position. */
  @Nullable Site lastIn(int block, int position) {
    Map.Entry<Integer, Site> last = statepoints.lowerEntry(position);
    return last != null && last.getValue().block() == block ? last.getValue() : null;
  }

  /** Whether no other statepoint can run between one and an instruction that it dominates. */
  boolean isLatest(Site statepoint, Site later) {
    return before(later.block(), later.position()).rank == rank(statepoint);
  }

  /** Whether a statepoint may run between the end of a block's dominator and its own start. */
  boolean movesOnTheWayTo(int block) {
    return atEntry[block].rank == endOfDominator(block);
  }

  private long endOfDominator(int block) {
    return ((long) depth[block] << Integer.SIZE) - 1;
  }

  private @Nullable Site cause(Local value, Horizon horizon) {
    Site site = value.site();
    return (site == null ? PARAMETER_RANK : rank(site)) <= horizon.rank ? horizon.cause : null;
  }

  private boolean propagate() {
    boolean changed = false;
    for (int block : graph.reversePostOrder()) {
      for (int predecessor : graph.predecessors(block)) {
        Horizon incoming = graph.isReachable(predecessor) ? atExit(predecessor) : NONE;
        long rank = Math.min(incoming.rank, endOfDominator(block));
        if (rank > atEntry[block].rank) {
          atEntry[block] = new Horizon(rank, incoming.cause);
          changed = true;
        }
      }
    }
    return changed;
  }

  private Horizon atExit(int block) {
    return before(block, flow.blocks().get(block).terminator().orElseThrow().position() + 1);
  }

  private Horizon before(int block, int position) {
    Site last = lastIn(block, position);
    return last != null ? new Horizon(rank(last), last) : atEntry[block];
  }

  private long rank(Site site) {
    return ((long) depth[site.block()] << Integer.SIZE) + site.position();
  }

  private static List<Integer> takenSuccessors(IrFlow flow, Block block) {
    List<Integer> all = flow.graph().successors(block.index());
    Instruction last = block.terminator().orElseThrow().instruction();
    return ConditionalBranch.of(last)
        .filter(unused -> all.size() == 2)
        .flatMap(branch -> Constants.integer(branch.condition()))
        .map(condition -> List.of(all.get(condition.signum() == 0 ? 1 : 0)))
        .orElse(all);
  }
}
