package mirls.passes.verify.ir.control;

import java.util.Objects;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/**
 * Marks a block that ends without a terminator.
 *
 * <pre>
 * before: %x = add ...;  next:
 * after:  %x = add ...;  br label %next;  next:
 * </pre>
 */
public final class Terminators {
  private Terminators() {}

  public static void check(IrScope scope, Block block, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (flow.isWhole() && block.terminator().isEmpty()) {
      Span end =
          block.index() + 1 < flow.blocks().size()
              ? Objects.requireNonNull(flow.blocks().get(block.index() + 1).label())
              : EmptyBodies.closingBrace(scope);
      findings.add(
          Diagnostic.error(
              end,
              Code.IR_TERMINATOR,
              "expected a terminator, such as 'br' or 'ret', to end "
                  + block.name()
                  + " before this"),
          new LazyFixes(() -> new EndTheBlock(scope).fixes(block)));
    }
  }
}
