package mirls.passes.verify.ir.metadata;

import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks a loop's estimated trip count that is missing, or too wide. */
public final class TripCounts {
  private TripCounts() {}

  public static void check(IrScope scope, Placed<Metadata> placed, Findings findings) {
    if (placed.node() instanceof Metadata.Tuple tuple
        && !tuple.elements().isEmpty()
        && MetadataNodes.text(tuple.elements().get(0)).equals("llvm.loop.estimated_trip_count")
        && !(tuple.elements().size() == 2
            && tuple.elements().get(1) instanceof Metadata.OfValue count
            && MetadataNodes.mayBeInteger(count)
            && !(count.operand().type() instanceof Type.Int type && type.bits() > Integer.SIZE))) {
      // LLVM rejects it only if something refers to it.
      findings.warning(
          placed.span(),
          Code.IR_METADATA,
          "expected one integer of at most 32 bits as the estimated trip count");
    }
  }
}
