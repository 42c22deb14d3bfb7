package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;

/** Marks a constant GEP over a scalable type, whose offset is not known before the program runs. */
public final class ConstantSteps {
  private ConstantSteps() {}

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    TypeUse source = placed.node().type();
    if (placed.node() instanceof Value.Expression gep
        && gep.opcode() == Opcode.GETELEMENTPTR
        && source != null
        && Types.of(scope).sizes().of(source.type()).filter(Sizes.Size::scalable).isPresent()) {
      findings.error(
          placed.span(source),
          Code.IR_TYPE,
          "only an instruction can step over "
              + Wording.shorten(source.type().toString())
              + ", which is scalable");
    }
  }
}
