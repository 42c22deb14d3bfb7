package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import mirls.passes.scope.Lazy;

/** A control-flow graph over block numbers. Block 0 is the entry, and an edge may repeat. */
public final class Graph {
  private final List<List<Integer>> successors;
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final BitSet reachable = new BitSet();
  private final List<Integer> reversePostOrder;
  private final Lazy<Dominators> dominators = new Lazy<>();
  private final Lazy<Loops> loops = new Lazy<>();

  public Graph(List<List<Integer>> successors) {
    this.successors = successors;
    successors.forEach(unused -> predecessors.add(new ArrayList<>(2)));
    for (int block = 0; block < size(); block++) {
      for (int successor : successors.get(block)) {
        predecessors.get(successor).add(block);
      }
    }
    this.reversePostOrder = search();
  }

  public int size() {
    return successors.size();
  }

  public List<Integer> successors(int block) {
    return successors.get(block);
  }

  public List<Integer> predecessors(int block) {
    return predecessors.get(block);
  }

  public boolean isReachable(int block) {
    return reachable.get(block);
  }

  /** The reachable blocks, each before its successors except along back edges. */
  public List<Integer> reversePostOrder() {
    return reversePostOrder;
  }

  public Dominators dominators() {
    return dominators.get(this, Dominators::new);
  }

  public Loops loops() {
    return loops.get(() -> new Loops(this));
  }

  private List<Integer> search() {
    List<Integer> finished = new ArrayList<>();
    int[] edgesTaken = new int[size()];
    Deque<Integer> path = new ArrayDeque<>();
    if (size() > 0) {
      reachable.set(0);
      path.push(0);
    }
    while (!path.isEmpty()) {
      int block = path.element();
      if (edgesTaken[block] == successors(block).size()) {
        finished.add(path.pop());
        continue;
      }
      int next = successors(block).get(edgesTaken[block]++);
      if (!reachable.get(next)) {
        reachable.set(next);
        path.push(next);
      }
    }
    Collections.reverse(finished);
    return Collections.unmodifiableList(finished);
  }
}
