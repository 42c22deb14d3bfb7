package mirls.passes.flow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import mirls.passes.scope.MirScope;

/**
 * The units of physical registers that some path still reads. It follows the operands, and trusts
 * no {@code liveins:} line.
 */
public final class LiveUnits {
  private final PhysicalFlow flow;
  private final Graph graph;
  private final BitSet[] liveIn;

  public static Optional<LiveUnits> of(MirScope scope) {
    return PhysicalFlow.of(scope)
        .map(it -> scope.derived(LiveUnits.class, () -> new LiveUnits(it)));
  }

  private LiveUnits(PhysicalFlow flow) {
    this.flow = flow;
    graph = flow.flow().graph();

    liveIn = new BitSet[graph.size()];
    Arrays.setAll(liveIn, block -> new BitSet());
    Worklist.backward(
        graph,
        block -> {
          BitSet before = liveIn[block];
          liveIn[block] = climb(block, (step, live) -> {});
          return !liveIn[block].equals(before);
        });
  }

  public PhysicalFlow flow() {
    return flow;
  }

  /** The set is shared, and must not be changed. */
  public BitSet atStart(int block) {
    return liveIn[block];
  }

  /**
   * Goes up a block, and shows each step with what is live just after it. The set changes as it
   * goes on.
   *
   * @return what is live at the start
   */
  public BitSet climb(int block, BiConsumer<Step, BitSet> visit) {
    List<Step> steps = flow.steps(block);
    BitSet live = new BitSet();
    Map<Integer, BitSet> early = new HashMap<>();
    for (int successor : graph.successors(block)) {
      BitSet wanted = RegisterUnits.copy(liveIn[successor]);
      wanted.andNot(flow.unwound(block, successor));
      // LLVM counts these as live at the block's end too, wherever the edge leaves.
      live.or(wanted);
      int departure = flow.departure(block, successor);
      if (departure < steps.size()) {
        early.computeIfAbsent(departure, unused -> new BitSet()).or(wanted);
      }
    }
    for (int index = steps.size() - 1; index >= 0; index--) {
      Step step = steps.get(index);
      BitSet leaving = early.isEmpty() ? null : early.get(index + 1);
      if (leaving != null) {
        live.or(leaving);
      }
      step.handedBack().forEach(it -> live.or(flow.units().of(it)));
      visit.accept(step, live);
      step.end(live);
      for (Access read : step.reads()) {
        live.or(read.units());
      }
    }
    return live;
  }
}
