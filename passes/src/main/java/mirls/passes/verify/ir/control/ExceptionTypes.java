package mirls.passes.verify.ir.control;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks a {@code landingpad} or {@code resume} of another type than the function's first. */
public final class ExceptionTypes {
  private ExceptionTypes() {}

  private record First(Type type) {}

  public static boolean concerns(Opcode opcode) {
    return opcode == Opcode.LANDINGPAD || opcode == Opcode.RESUME;
  }

  public static void check(IrScope scope, Site site, Findings findings) {
    Type first = scope.derived(First.class, () -> first(IrFlow.of(scope))).type;
    if (!Types.of(scope).same(first, typeOf(site))) {
      findings.error(
          site.opcodeSpan(),
          Code.IR_EXCEPTION_PAD,
          "expected "
              + first
              + ", as in this function's first landingpad or resume, found "
              + typeOf(site));
    }
  }

  private static First first(IrFlow flow) {
    return new First(
        typeOf(
            flow.sites().stream().filter(it -> concerns(it.opcode())).findFirst().orElseThrow()));
  }

  private static Type typeOf(Site site) {
    TypeUse written = site.instruction().type();
    return written != null ? written.type() : IrOperand.VALUE.of(site.instruction()).type();
  }
}
