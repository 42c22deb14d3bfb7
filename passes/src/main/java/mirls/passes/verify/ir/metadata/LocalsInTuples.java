package mirls.passes.verify.ir.metadata;

import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks a local value within a tuple. */
public final class LocalsInTuples {
  private LocalsInTuples() {}

  public static void check(IrScope scope, Placed<Metadata> placed, Findings findings) {
    if (placed.node() instanceof Metadata.Tuple tuple && scope.signature() != null) {
      for (Metadata element : tuple.elements()) {
        if (element instanceof Metadata.OfValue it && it.operand().value() instanceof Value.Local) {
          findings.error(
              placed.span(element), Code.IR_METADATA, "a tuple cannot hold a local value");
        }
      }
    }
  }
}
