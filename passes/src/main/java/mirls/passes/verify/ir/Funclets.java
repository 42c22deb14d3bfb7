package mirls.passes.verify.ir;

import java.util.List;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;

/**
 * Marks a funclet pad or return whose parent is of the wrong kind, and a handler that is no
 * catchpad.
 */
final class Funclets {
  private Funclets() {}

  static void check(IrFlow flow, Site site, Findings findings) {
    switch (site.opcode()) {
      case CATCHPAD -> checkParent(flow, site, findings, false, Opcode.CATCHSWITCH);
      case CATCHRET -> checkParent(flow, site, findings, false, Opcode.CATCHPAD);
      case CLEANUPRET -> checkParent(flow, site, findings, false, Opcode.CLEANUPPAD);
      case CLEANUPPAD, CATCHSWITCH ->
          checkParent(flow, site, findings, true, Opcode.CATCHPAD, Opcode.CLEANUPPAD);
      default -> {}
    }
    List<Word> targets = site.instruction().blocks();
    for (int index = 0; index < targets.size() && site.opcode().isTerminator(); index++) {
      Site pad =
          flow.blocks().get(flow.blockIndex(targets.get(index).text())).firstNonPhi().orElse(null);
      String fault = pad == null ? "" : inEdge(flow, site, index == targets.size() - 1, pad);
      if (!fault.isEmpty()) {
        findings.error(site.span(targets.get(index)), Code.IR_EXCEPTION_PAD, fault);
      }
    }
  }

  private static void checkParent(
      IrFlow flow, Site site, Findings findings, boolean mayBeNone, Opcode... kinds) {
    Operand parent = site.instruction().operands().get(0);
    List<Opcode> allowed = List.of(kinds);
    if (!(mayBeNone && parent.value() instanceof Value.Special)
        && !Origins.mayBe(flow, parent.value(), it -> allowed.contains(it.opcode()))) {
      findings.error(
          site.span(parent),
          Code.IR_EXCEPTION_PAD,
          "expected "
              + (mayBeNone ? "'none' or " : "")
              + "the token of a "
              + Wording.oneOf(allowed.stream().map(Opcode::keyword).toList()));
    }
  }

  /** The last block of a catchswitch may be a handler or the one that it unwinds to. */
  private static String inEdge(IrFlow flow, Site from, boolean isLast, Site pad) {
    if (pad.opcode() == Opcode.CATCHPAD) {
      Site owner = flow.definition(pad.instruction().operands().get(0).value());
      return owner == null || owner.opcode() != Opcode.CATCHSWITCH || owner.equals(from)
          ? ""
          : "only its own catchswitch may lead to a catchpad";
    } else if (from.opcode() == Opcode.CATCHSWITCH && !isLast) {
      return "expected a handler that starts with a catchpad";
    }
    return pad.opcode() == Opcode.LANDINGPAD && from.opcode() != Opcode.INVOKE
        ? "only an invoke may lead to a landingpad"
        : "";
  }
}
