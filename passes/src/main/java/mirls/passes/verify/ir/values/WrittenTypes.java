package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TargetTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks a type that an instruction cannot load, allocate or yield. */
public final class WrittenTypes {
  private WrittenTypes() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    TypeClass needed =
        switch (placed.node().opcode()) {
          case LOAD, ALLOCA -> TypeClass.SIZED;
          case PHI -> TypeClass.CHOOSABLE;
          case VA_ARG, LANDINGPAD -> TypeClass.VALUE;
          default -> null;
        };
    TypeUse written = placed.node().type();
    if (needed == TypeClass.CHOOSABLE
        && written != null
        && TargetTypes.has(written.type(), TargetTypes.Trait.TOKEN)) {
      findings.error(
          placed.span(written),
          Code.IR_TYPE,
          "a phi cannot yield " + written.type() + ", which is like a token");
    } else if (needed != null
        && written != null
        && !needed.holds(written.type(), Types.of(scope))) {
      findings.error(placed.span(written), Code.IR_TYPE, needed.complaint(written.type()));
    }
  }
}
