package mirls.passes.verify.ir.control;

import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/** Marks a branch to the entry block. */
public final class BranchesToEntry {
  private BranchesToEntry() {}

  public static void check(IrScope scope, Block block, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    Site terminator = block.terminator().orElse(null);
    if (terminator == null || !flow.isWhole()) {
      return;
    }
    for (Word target : terminator.instruction().blocks()) {
      if (flow.blockIndex(target.text()) == 0) {
        findings.error(
            terminator.span(target), Code.IR_TERMINATOR, "nothing may branch to the entry block");
      }
    }
  }
}
