package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The natural loops of a graph, each named by its header. */
public final class Loops {
  /** Stands for the whole function, outside all loops. */
  public static final int NONE = -1;

  private final int[] innermost;
  private final int[] parent;
  private final int[] depths;
  private final List<Integer> headers = new ArrayList<>();

  public Loops(Graph graph) {
    innermost = new int[graph.size()];
    parent = new int[graph.size()];
    Arrays.fill(innermost, NONE);
    Arrays.fill(parent, NONE);
    List<Integer> order = graph.reversePostOrder();
    for (int i = order.size() - 1; i >= 0; i--) {
      int header = order.get(i);
      List<Integer> latches =
          graph.predecessors(header).stream()
              .filter(it -> graph.isReachable(it) && graph.dominators().dominates(header, it))
              .toList();
      if (!latches.isEmpty()) {
        headers.add(header);
        collect(graph, header, latches);
      }
    }
    depths = new int[graph.size()];
    for (int i = headers.size() - 1; i >= 0; i--) {
      int header = headers.get(i);
      depths[header] = parent[header] == NONE ? 1 : depths[parent[header]] + 1;
    }
  }

  /** Inner loops come before those around them. */
  public List<Integer> headers() {
    return headers;
  }

  public int innermost(int block) {
    return innermost[block];
  }

  public boolean isHeader(int block) {
    return innermost[block] == block;
  }

  /** How many loops hold a block. */
  public int depth(int block) {
    return innermost[block] == NONE ? 0 : depths[innermost[block]];
  }

  public int parent(int header) {
    return parent[header];
  }

  public boolean contains(int loop, int block) {
    int around = innermost[block];
    while (around != loop && around != NONE) {
      around = parent[around];
    }
    return around == loop;
  }

  private void collect(Graph graph, int header, List<Integer> latches) {
    innermost[header] = header;
    Deque<Integer> open = new ArrayDeque<>(latches);
    while (!open.isEmpty()) {
      int block = open.pop();
      if (innermost[block] == NONE) {
        innermost[block] = header;
      } else {
        block = outermostKnown(innermost[block]);
        if (block == header) {
          continue;
        }
        parent[block] = header;
      }
      graph.predecessors(block).stream().filter(graph::isReachable).forEach(open::push);
    }
  }

  private int outermostKnown(int loop) {
    int outer = loop;
    while (parent[outer] != NONE) {
      outer = parent[outer];
    }
    return outer;
  }
}
