package mirls.passes.verify.ir;

import java.util.Objects;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/**
 * Marks a block that ends without a terminator, and a branch to the entry block.
 *
 * <pre>
 * before: %x = add ...;  next:
 * after:  %x = add ...;  br label %next;  next:
 * </pre>
 */
final class Terminators {
  private Terminators() {}

  static void check(IrScope scope, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.isWhole()) {
      return;
    }
    Span brace = new Span(scope.entity().span().end() - 1, scope.entity().span().end());
    if (flow.blocks().isEmpty()) {
      findings.error(brace, Code.IR_TERMINATOR, "expected at least one instruction in the body");
    }
    EndTheBlock ends = new EndTheBlock(scope);
    for (Block block : flow.blocks()) {
      Site terminator = block.terminator().orElse(null);
      if (terminator == null) {
        Block next =
            block.index() + 1 < flow.blocks().size() ? flow.blocks().get(block.index() + 1) : null;
        Span end = next == null ? brace : Objects.requireNonNull(next.label());
        findings.add(
            Diagnostic.error(
                end,
                Code.IR_TERMINATOR,
                "expected a terminator, such as 'br' or 'ret', to end "
                    + block.name()
                    + " before this"),
            new LazyFixes(() -> ends.fixes(block)));
        continue;
      }
      for (Word target : terminator.instruction().blocks()) {
        if (flow.blockIndex(target.text()) == 0) {
          findings.error(
              terminator.span(target), Code.IR_TERMINATOR, "nothing may branch to the entry block");
        }
      }
    }
  }
}
