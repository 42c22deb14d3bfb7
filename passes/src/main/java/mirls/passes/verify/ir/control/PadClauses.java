package mirls.passes.verify.ir.control;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/** Marks a {@code landingpad} without a clause, or with one of the wrong type. */
public final class PadClauses {
  private PadClauses() {}

  public static void check(IrScope scope, Site pad, Findings findings) {
    List<Attribute> kinds =
        pad.instruction().modifiers().stream().filter(it -> !it.name().equals("cleanup")).toList();
    if (pad.instruction().modifiers().isEmpty()) {
      findings.error(
          pad.opcodeSpan(),
          Code.IR_EXCEPTION_PAD,
          "expected 'cleanup', 'catch' or 'filter' after the type");
    }
    for (int index = 0; index < kinds.size(); index++) {
      Operand clause = pad.instruction().operands().get(index);
      boolean filters = kinds.get(index).name().equals("filter");
      if (!(clause.type() instanceof Type.Named)
          && filters != clause.type() instanceof Type.Array) {
        findings.error(
            pad.span(clause),
            Code.IR_EXCEPTION_PAD,
            filters ? "'filter' takes an array" : "'catch' takes no array");
      } else if (!filters
          && !(clause.type() instanceof Type.Pointer || clause.type() instanceof Type.Named)) {
        findings.error(pad.span(clause), Code.IR_EXCEPTION_PAD, "'catch' takes a pointer");
      } else if (!Constants.isConstant(clause.value())) {
        findings.error(
            pad.span(clause), Code.IR_EXCEPTION_PAD, "expected a constant in this clause");
      }
    }
  }
}
