package mirls.passes.verify.ir.control;

import java.util.Optional;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/** Marks a pad that does not start its block, or that starts the function. */
public final class PadPlaces {
  private PadPlaces() {}

  public static void check(IrScope scope, Site pad, Findings findings) {
    String keyword = pad.opcode().keyword();
    if (!IrFlow.of(scope).blocks().get(pad.block()).firstNonPhi().equals(Optional.of(pad))) {
      findings.error(
          pad.opcodeSpan(),
          Code.IR_EXCEPTION_PAD,
          "a " + keyword + " comes first in its block, after any phis");
    } else if (pad.block() == 0) {
      findings.error(
          pad.opcodeSpan(),
          Code.IR_EXCEPTION_PAD,
          "the entry block cannot start with a " + keyword);
    }
  }
}
