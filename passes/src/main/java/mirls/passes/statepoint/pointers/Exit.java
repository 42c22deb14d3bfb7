package mirls.passes.statepoint.pointers;

import mirls.grammar.text.Word;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;

/** A way out of a call or an invoke. */
record Exit(Site instruction, Kind kind) {
  enum Kind {
    RETURN,
    NORMAL,
    UNWIND
  }

  /** The edge between two blocks, of which the first ends with an invoke. */
  static Exit along(IrFlow flow, int from, int to) {
    return new Exit(
        flow.blocks().get(from).terminator().orElseThrow(),
        flow.graph().successors(from).get(0) == to ? Kind.NORMAL : Kind.UNWIND);
  }

  /** The label in an invoke. */
  Word label() {
    return instruction.instruction().blocks().get(kind == Kind.NORMAL ? 0 : 1);
  }

  Block target(IrFlow flow) {
    return flow.blocks().get(flow.blockIndex(label().text()));
  }
}
