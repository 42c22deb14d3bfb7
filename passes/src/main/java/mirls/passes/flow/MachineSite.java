package mirls.passes.flow;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A machine instruction in its function.
 *
 * @param position among all instructions of the function
 * @param bundled whether it is within the braces of a bundle
 * @param headsBundle whether such braces follow it
 * @param opcode kept here, as most rules about a whole function look no further
 */
public record MachineSite(
    int position,
    int block,
    boolean bundled,
    boolean headsBundle,
    String opcode,
    Placed<MachineInstruction> placed)
    implements Point {
  public MachineInstruction instruction() {
    return placed.node();
  }

  public boolean isPhi() {
    return opcode().equals("PHI") || opcode().equals("G_PHI");
  }

  public boolean isDebug() {
    return opcode().startsWith("DBG_");
  }

  public Span span(Node part) {
    return placed.span(part);
  }

  public Span opcodeSpan() {
    return placed.span(placed.node().opcodeWord());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MachineSite that && position == that.position;
  }

  @Override
  public int hashCode() {
    return position;
  }
}
