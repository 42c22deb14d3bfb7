package mirls.passes.flow;

import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Span;

/** An operand of an IR instruction that names a local value. */
public record Use(Site site, int index) {
  public Operand operand() {
    return site.instruction().operands().get(index);
  }

  /** The name of the value; empty for a constant. */
  public String name() {
    return operand().value() instanceof Value.Local local ? local.name() : "";
  }

  /** The name alone, without its type. */
  public Span span() {
    return site.span(operand().value());
  }
}
