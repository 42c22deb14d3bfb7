package mirls.passes.verify.ir.debug;

import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/** Marks a debug record without an instruction after it, or beside calls of {@code llvm.dbg.*}. */
public final class DebugRecords {
  private static final Set<String> OLD_CALLS =
      Set.of("@llvm.dbg.value", "@llvm.dbg.declare", "@llvm.dbg.assign");
  private static final Code CODE = Code.IR_METADATA;

  private DebugRecords() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    if (!flow.hasDebugRecords()) {
      return;
    }
    Placed<Statement.DebugRecord> waiting = null;
    boolean seenRecord = false;
    boolean seenCall = false;
    for (Placed<Statement> placed : flow.statements()) {
      boolean mixed = seenRecord && seenCall;
      if (placed.node() instanceof Statement.DebugRecord record) {
        waiting = placed.with(record);
        seenRecord = true;

      } else {
        if (waiting != null && placed.node() instanceof Statement.Label) {
          findings.error(
              placed.span(), CODE, "expected an instruction after the debug record above");
        } else if (waiting != null
            && placed.node() instanceof Instruction it
            && it.opcode() == Opcode.PHI) {
          findings.warning(
              waiting.span(waiting.node().kind()),
              CODE,
              "expected this record after the phis of its block");
        }
        waiting = null;
        seenCall |=
            placed.node() instanceof Instruction it
                && it.opcode() == Opcode.CALL
                && it.call() != null
                && OLD_CALLS.contains(it.call().calleeName());
      }
      if (!mixed && seenRecord && seenCall) {
        findings.error(
            placed.span(), CODE, "a module has debug records or calls of llvm.dbg.*, not both");
      }
    }
    if (waiting != null && flow.isWhole()) {
      int end = scope.entity().span().end();
      findings.error(
          new Span(end - 1, end), CODE, "expected an instruction after the debug record above");
    }
  }
}
