package mirls.passes.verify.ir.control;

import java.util.List;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;

/** Marks an edge that enters or misses a pad wrongly. */
public final class UnwindEdges {
  private UnwindEdges() {}

  public static void check(IrScope scope, Block block, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    Site from = block.terminator().orElse(null);
    if (from == null || !flow.hasSoundGraph()) {
      return;
    }
    List<Word> targets = from.instruction().blocks();
    for (int index = 0; index < targets.size(); index++) {
      Word target = targets.get(index);
      Site first = flow.blocks().get(flow.blockIndex(target.text())).firstNonPhi().orElseThrow();
      boolean unwinds =
          from.opcode() == Opcode.CATCHSWITCH
              || from.opcode() == Opcode.CLEANUPRET
              || (from.opcode() == Opcode.INVOKE && index == 1);
      String fault =
          unwinds == first.opcode().isExceptionPad()
              ? inEdge(
                  flow,
                  from,
                  index == targets.size() - 1 && !from.instruction().has("caller"),
                  first)
              : unwinds
                  ? "expected " + target.text() + " to start with a landingpad or another pad"
                  : "only unwinding may lead to " + target.text() + ", which starts with a pad";
      if (!fault.isEmpty()) {
        findings.error(from.span(target), Code.IR_EXCEPTION_PAD, fault);
      }
    }
  }

  private static String inEdge(IrFlow flow, Site from, boolean unwindsThere, Site pad) {
    if (pad.opcode() == Opcode.CATCHPAD && from.opcode() == Opcode.CATCHSWITCH && unwindsThere) {
      return "a catchswitch cannot unwind to a catchpad";
    } else if (pad.opcode() == Opcode.CATCHPAD) {
      Site owner = flow.definition(IrOperand.PARENT.of(pad.instruction()).value());
      return owner == null || owner.opcode() != Opcode.CATCHSWITCH || owner.equals(from)
          ? ""
          : "only its own catchswitch may lead to a catchpad";
    } else if (from.opcode() == Opcode.CATCHSWITCH && !unwindsThere) {
      return "expected a handler that starts with a catchpad";
    }
    return pad.opcode() == Opcode.LANDINGPAD && from.opcode() != Opcode.INVOKE
        ? "only an invoke may lead to a landingpad"
        : "";
  }
}
