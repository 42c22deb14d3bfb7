package mirls.passes.verify.ir.control;

import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/** Marks a definition without an instruction. */
public final class EmptyBodies {
  private EmptyBodies() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    if (flow.isWhole() && flow.blocks().isEmpty()) {
      findings.error(
          closingBrace(scope), Code.IR_TERMINATOR, "expected at least one instruction in the body");
    }
  }

  static Span closingBrace(IrScope scope) {
    int end = scope.entity().span().end();
    return new Span(end - 1, end);
  }
}
