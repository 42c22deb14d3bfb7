package mirls.passes.hoist;

import java.util.function.IntToLongFunction;
import mirls.passes.flow.Dominators;
import mirls.passes.flow.IrFlow;

/**
 * Finds the block that runs least often on a stretch of the dominator tree. Exception pads do not
 * count.
 */
final class RarestDominators {
  static final int NONE = -1;

  private final Dominators tree;

  /** For each block, the nearest that dominates it, other than itself. */
  private final int[] above;

  /** Of those, the nearest that runs less often than it does. */
  private final int[] rarer;

  RarestDominators(IrFlow flow, IntToLongFunction frequency) {
    tree = flow.graph().dominators();
    above = new int[flow.graph().size()];
    rarer = new int[above.length];
    for (int block : flow.graph().reversePostOrder()) {
      int parent = tree.parent(block);
      int next =
          parent != NONE && flow.blocks().get(parent).isExceptionPad() ? above[parent] : parent;
      above[block] = next;
      while (next != NONE
          && Long.compareUnsigned(frequency.applyAsLong(next), frequency.applyAsLong(block)) >= 0) {
        next = rarer[next];
      }
      rarer[block] = next;
    }
  }

  /** Both ends are left out. Of equally rare blocks, it is the lowest. */
  int between(int bottom, int top) {
    int rarest = NONE;
    for (int next = above[bottom]; next != NONE && !tree.dominates(next, top); next = rarer[next]) {
      rarest = next;
    }
    return rarest;
  }
}
