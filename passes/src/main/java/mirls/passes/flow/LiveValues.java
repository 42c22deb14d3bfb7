package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.passes.scope.IrScope;

/**
 * The values of IR, or the virtual registers, that are live at the borders of each block. The time
 * is in proportion to the blocks that they pass through. A phi reads at the end of a predecessor.
 */
public final class LiveValues {
  public static final long ALL_LANES = -1;

  /** A value, with the parts of it that are live as a lane mask. */
  public record Live(String name, long lanes) {}

  /** Lanes of one value are read, and then lanes are written. */
  record Touch(Point point, long read, long written) {}

  private final Graph graph;
  private final List<List<Live>> atStart = new ArrayList<>();
  private final List<List<Live>> atEnd = new ArrayList<>();

  // Of the value at hand, by block.
  private final long[] written;
  private final long[] entering;
  private final long[] leaving;
  private final BitSet isTouched = new BitSet();
  private final List<Integer> touched = new ArrayList<>();
  private final Deque<Integer> open = new ArrayDeque<>();

  LiveValues(Graph graph) {
    this.graph = graph;
    written = new long[graph.size()];
    entering = new long[graph.size()];
    leaving = new long[graph.size()];
    for (int block = 0; block < graph.size(); block++) {
      atStart.add(new ArrayList<>(0));
      atEnd.add(new ArrayList<>(0));
    }
  }

  public static LiveValues of(IrScope scope) {
    return scope.derived(LiveValues.class, () -> of(IrFlow.of(scope)));
  }

  private static LiveValues of(IrFlow flow) {
    LiveValues values = new LiveValues(flow.graph());
    for (Local local : flow.locals()) {
      if (!local.isBlock() && flow.graph().size() > 0) {
        List<Touch> touches = new ArrayList<>();
        flow.value(local.name()).reads().forEach(it -> touches.add(new Touch(it, ALL_LANES, 0)));
        Site site = local.site();
        if (site != null) {
          touches.add(new Touch(site, 0, ALL_LANES));
        }
        values.add(local.name(), touches);
      }
    }
    return values;
  }

  /** In the order of their definitions, or of their first mentions. */
  public List<Live> atStart(int block) {
    return atStart.get(block);
  }

  public List<Live> atEnd(int block) {
    return atEnd.get(block);
  }

  void add(String name, List<Touch> touches) {
    touches.sort(
        Comparator.<Touch>comparingInt(it -> it.point.position())
            .thenComparing(it -> it.read == 0));
    for (Touch touch : touches) {
      int block = touch.point.block();
      if (touch.point.position() == Integer.MAX_VALUE) {
        leave(block, touch.read);
      } else {
        enter(block, touch.read & ~written[block]);
        written[block] |= touch.written;
      }
    }
    while (!open.isEmpty()) {
      int block = open.pop();
      graph.predecessors(block).forEach(from -> leave(from, entering[block]));
    }
    Map<Long, Live> shared = new HashMap<>(2);
    for (int block : touched) {
      if (entering[block] != 0) {
        atStart.get(block).add(shared.computeIfAbsent(entering[block], it -> new Live(name, it)));
      }
      if (leaving[block] != 0) {
        atEnd.get(block).add(shared.computeIfAbsent(leaving[block], it -> new Live(name, it)));
      }
      written[block] = 0;
      entering[block] = 0;
      leaving[block] = 0;
      isTouched.clear(block);
    }
    touched.clear();
  }

  private void leave(int block, long lanes) {
    leaving[block] |= lanes;
    enter(block, lanes & ~written[block]);
  }

  private void enter(int block, long lanes) {
    if (!isTouched.get(block)) {
      isTouched.set(block);
      touched.add(block);
    }
    if ((lanes & ~entering[block]) != 0) {
      entering[block] |= lanes;
      open.push(block);
    }
  }
}
