package mirls.passes.flow;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds immediate dominators by the method of Lengauer and Tarjan, which stays near linear however
 * deep the tree. Within it, a node goes by its number in a depth-first search.
 */
final class ImmediateDominators {
  private static final int NONE = -1;

  private final Graph graph;
  private final int[] numberOf;
  private final int[] blockOf;
  private final int[] searchParent;
  private final int[] semidominator;
  // The forest of the nodes done so far, with the least semidominator on each shortened link.
  private final int[] link;
  private final int[] least;
  private final int[] stack;
  private int count;

  private ImmediateDominators(Graph graph) {
    this.graph = graph;
    numberOf = filled(graph.size());
    link = filled(graph.size());
    blockOf = new int[graph.size()];
    searchParent = new int[graph.size()];
    stack = new int[graph.size()];
    semidominator = IntStream.range(0, graph.size()).toArray();
    least = semidominator.clone();
  }

  /** By block; -1 for the entry and for an unreachable one. */
  static int[] of(Graph graph) {
    return graph.size() == 0 ? new int[0] : new ImmediateDominators(graph).find();
  }

  private int[] find() {
    search();
    int[] dominator = new int[count];
    int[] firstWaiting = filled(count);
    int[] nextWaiting = new int[count];
    for (int node = count - 1; node > 0; node--) {
      for (int from : graph.predecessors(blockOf[node])) {
        if (numberOf[from] != NONE) {
          semidominator[node] =
              Math.min(semidominator[node], semidominator[leastAbove(numberOf[from])]);
        }
      }
      nextWaiting[node] = firstWaiting[semidominator[node]];
      firstWaiting[semidominator[node]] = node;
      int parent = searchParent[node];
      link[node] = parent;
      for (int waiting = firstWaiting[parent]; waiting != NONE; waiting = nextWaiting[waiting]) {
        int best = leastAbove(waiting);
        dominator[waiting] = semidominator[best] < semidominator[waiting] ? best : parent;
      }
      firstWaiting[parent] = NONE;
    }
    int[] byBlock = filled(graph.size());
    for (int node = 1; node < count; node++) {
      if (dominator[node] != semidominator[node]) {
        dominator[node] = dominator[dominator[node]];
      }
      byBlock[blockOf[node]] = blockOf[dominator[node]];
    }
    return byBlock;
  }

  private void search() {
    int[] edgesTaken = new int[graph.size()];
    numberOf[0] = count++;
    searchParent[0] = NONE;
    for (int node = 0; node != NONE; ) {
      List<Integer> successors = graph.successors(blockOf[node]);
      if (edgesTaken[node] == successors.size()) {
        node = searchParent[node];
        continue;
      }
      int next = successors.get(edgesTaken[node]++);
      if (numberOf[next] == NONE) {
        numberOf[next] = count;
        blockOf[count] = next;
        searchParent[count] = node;
        node = count++;
      }
    }
  }

  /** The node with the least semidominator on the way up from one, below the root of its tree. */
  private int leastAbove(int start) {
    int height = 0;
    for (int node = start; link[node] != NONE && link[link[node]] != NONE; node = link[node]) {
      stack[height++] = node;
    }
    while (height > 0) {
      int node = stack[--height];
      if (semidominator[least[link[node]]] < semidominator[least[node]]) {
        least[node] = least[link[node]];
      }
      link[node] = link[link[node]];
    }
    return least[start];
  }

  private static int[] filled(int size) {
    int[] array = new int[size];
    Arrays.fill(array, NONE);
    return array;
  }
}
