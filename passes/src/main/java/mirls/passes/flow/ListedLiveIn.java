package mirls.passes.flow;

import java.util.BitSet;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.tables.PhysicalRegister;

/** An entry of a {@code liveins:} line, with the units that its lane mask selects. */
public record ListedLiveIn(
    MachineBlock block,
    Placed<MachineStatement.LiveIn> placed,
    PhysicalRegister register,
    BitSet units) {
  public Span nameSpan() {
    return placed.span(placed.node().register());
  }
}
