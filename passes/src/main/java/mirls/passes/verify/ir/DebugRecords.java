package mirls.passes.verify.ir;

import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/**
 * Marks a debug record with the wrong arguments, without an instruction after it, or beside calls.
 */
final class DebugRecords {
  private static final Set<String> OLD_CALLS =
      Set.of("@llvm.dbg.value", "@llvm.dbg.declare", "@llvm.dbg.assign");
  private static final Code CODE = Code.IR_METADATA;

  private DebugRecords() {}

  static void check(IrScope scope, Findings findings) {
    if (scope.signature() == null || scope.statements(Statement.DebugRecord.class).isEmpty()) {
      return;
    }
    Placed<Statement.DebugRecord> waiting = null;
    boolean seenRecord = false;
    boolean seenCall = false;
    for (Placed<Statement> placed : scope.statements(Statement.class)) {
      boolean mixed = seenRecord && seenCall;
      if (placed.node() instanceof Statement.DebugRecord record) {
        waiting = placed.with(record);
        seenRecord = true;
        checkArguments(scope, waiting, findings);
      } else {
        if (waiting != null && placed.node() instanceof Statement.Label) {
          findings.error(
              placed.span(), CODE, "expected an instruction after the debug record above");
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
    if (waiting != null && IrFlow.of(scope).isWhole()) {
      int end = scope.entity().span().end();
      findings.error(
          new Span(end - 1, end), CODE, "expected an instruction after the debug record above");
    }
  }

  private static void checkArguments(
      IrScope scope, Placed<Statement.DebugRecord> placed, Findings findings) {
    Word name = placed.node().kind();
    List<String> kinds = List.copyOf(DebugReferences.TABLE.get("record" + name.text()));
    List<Metadata> arguments = placed.node().arguments();
    if (kinds.size() != arguments.size()) {
      if (!kinds.isEmpty()) {
        findings.error(
            placed.span(name),
            CODE,
            "expected " + Wording.count(kinds.size(), "argument") + ", found " + arguments.size());
      }
      return;
    }
    for (int index = 0; index < kinds.size(); index++) {
      String kind = kinds.get(index);
      if (kind.startsWith("!")) {
        kind = kind.contains(":") ? kind.substring(0, kind.indexOf(':')) : kind;
        Metadata argument = arguments.get(index);
        if (MetadataNodes.isNode(argument)) {
          DebugReferences.check(scope.symbols(), placed.with(argument), Set.of(kind), findings);
        } else {
          findings.error(
              placed.span(argument),
              CODE,
              "expected a " + kind + ", found " + MetadataNodes.describe(argument));
        }
      }
    }
  }
}
