package mirls.passes.flow;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Span;

/** A register operand of a machine instruction. */
public record Mention(MachineSite site, int index, MachineOperand.Register register) {
  public Span span() {
    return site.span(register);
  }

  public Span nameSpan() {
    return site.span(register.nameWord());
  }
}
