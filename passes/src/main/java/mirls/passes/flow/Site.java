package mirls.passes.flow;

import java.util.List;
import java.util.stream.IntStream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * An IR instruction in its function.
 *
 * @param position among all instructions of the function
 * @param name of its result, also where that is an unwritten number; empty if it has none
 */
public record Site(int position, int block, String name, Placed<Instruction> placed)
    implements Point {
  public Instruction instruction() {
    return placed.node();
  }

  public Opcode opcode() {
    return placed.node().opcode();
  }

  /** One for each operand, constants too. */
  public List<Use> uses() {
    return IntStream.range(0, instruction().operands().size())
        .mapToObj(index -> new Use(this, index))
        .toList();
  }

  public Span span(Node part) {
    return placed.span(part);
  }

  public Span opcodeSpan() {
    return placed.span(placed.node().opcodeWord());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site that && position == that.position;
  }

  @Override
  public int hashCode() {
    return position;
  }
}
