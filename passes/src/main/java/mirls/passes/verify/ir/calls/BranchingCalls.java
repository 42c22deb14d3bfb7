package mirls.passes.verify.ir.calls;

import java.util.List;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.values.Origins;

/**
 * Marks a {@code callbr} of assembly that unwinds, or of an intrinsic that does not branch this
 * way.
 */
public final class BranchingCalls {
  private static final String KILL = "@llvm.amdgcn.kill";

  private BranchingCalls() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    if (site.opcode() != Opcode.CALLBR) {
      return;
    }
    Instruction.Call call = site.call();
    List<Word> blocks = site.instruction().blocks();
    if (call.callee().value() instanceof Value.InlineAsm assembly) {
      assembly.flags().stream()
          .filter(flag -> flag.text().equals("unwind"))
          .forEach(
              flag ->
                  findings.error(
                      site.span(flag),
                      Code.IR_INLINE_ASM,
                      "the assembly of a callbr cannot unwind"));
    } else if (site.callsIntrinsic() && !call.calleeName().equals(KILL)) {
      findings.error(
          site.span(call.callee()),
          Code.IR_CALL,
          "of the intrinsics, only " + KILL + " can follow 'callbr'");
    } else if (site.callsIntrinsic() && !call.bundles().isEmpty()) {
      findings.error(
          site.span(call.bundles().get(0)),
          Code.IR_CALL,
          "a callbr of an intrinsic takes no bundle");
    } else if (site.callsIntrinsic() && blocks.size() != 2) {
      findings.error(
          site.span(call.callee()),
          Code.IR_CALL,
          "expected one indirect target, found " + (blocks.size() - 1));
    } else if (site.callsIntrinsic() && !mayBeDeadEnd(IrFlow.of(scope), blocks.get(1))) {
      findings.error(
          site.span(blocks.get(1)),
          Code.IR_CALL,
          "expected a block that starts with 'unreachable'");
    }
  }

  private static boolean mayBeDeadEnd(IrFlow flow, Word block) {
    return !flow.hasSoundGraph()
        || Origins.endsExecution(flow.blocks().get(flow.blockIndex(block.text())).sites().get(0));
  }
}
