package mirls.passes.flow;

import java.util.List;

/** What can be asked about a function of either language. */
public sealed interface Flow permits IrFlow, MirFlow {
  /** Whether all of the function parsed. */
  boolean isWhole();

  /** Whether the graph can be trusted: no line is broken, and no block or edge is in doubt. */
  boolean hasSoundGraph();

  List<? extends BasicBlock> blocks();

  Graph graph();

  /** Of a local value or a virtual register, by its name with the sigil. */
  ValueFlow value(String name);
}
