package mirls.passes.flow;

import java.util.List;

/** A block of either language. */
public sealed interface BasicBlock permits Block, MachineBlock {
  /** Its place in the function, and its node in the graph. */
  int index();

  /** As a reference spells it. */
  String name();

  /** Its instructions. */
  List<? extends Point> sites();
}
