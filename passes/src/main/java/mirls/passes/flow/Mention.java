package mirls.passes.flow;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;

/** A register operand of a machine instruction. */
public record Mention(MachineSite site, int index, MachineOperand.Register register) {
  /** A debug instruction does not count as a reader. */
  public boolean isRead() {
    return register.isRead() && !site.isDebug();
  }

  /** Whether it defines a part, and so reads the rest. */
  boolean keepsOtherParts() {
    return register.isDef() && register.subRegister() != null && !register.has(RegisterFlag.UNDEF);
  }

  public Span span() {
    return site.span(register);
  }

  public Span nameSpan() {
    return site.span(register.nameWord());
  }
}
