package mirls.passes.verify.ir.intrinsics;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.globals.Conventions;

/**
 * Marks a call of {@code llvm.amdgcn.call.whole.wave} that does not fit the function that it names.
 */
public final class WholeWaveCalls {
  private static final String CONVENTION = "amdgpu_gfx_whole_wave";

  private WholeWaveCalls() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    List<Operand> arguments = site.call().arguments();
    if (!site.call().calleeName().startsWith("@llvm.amdgcn.call.whole.wave")
        || arguments.isEmpty()) {
      return;
    }
    Operand target = arguments.get(0);
    Entity entity =
        target.value() instanceof Value.Global it ? scope.symbols().find(it.name()) : null;
    if (entity instanceof Entity.Declaration callee
        && Conventions.among(callee.signature().prefixes()).equals(CONVENTION)) {
      checkArguments(scope, site, callee.signature().parameters(), findings);
    } else if (!(target.value() instanceof Value.Global)
        || entity instanceof Entity.Declaration
        || entity instanceof Entity.Global) {
      findings.error(
          site.span(target),
          Code.IR_INTRINSIC,
          "expected the name of a function that is '" + CONVENTION + "'");
    }
  }

  /**
   * The callee stands in the place of its own first parameter, which says whether a lane is active.
   */
  private static void checkArguments(
      IrScope scope, IrCall site, List<Signature.Parameter> parameters, Findings findings) {
    List<Operand> arguments = site.call().arguments();
    if (arguments.size() != parameters.size()) {
      findings.error(
          site.span(arguments.get(0)),
          Code.IR_INTRINSIC,
          "expected "
              + Wording.count(parameters.size() - 1, "argument")
              + " after this function, found "
              + (arguments.size() - 1));
      return;
    }
    for (int index = 1; index < arguments.size(); index++) {
      Operand argument = arguments.get(index);
      Signature.Parameter parameter = parameters.get(index);
      boolean inRegister = Attribute.find(parameter.attributes(), "inreg").isPresent();
      if (!Types.of(scope).same(argument.type(), parameter.type())
          || inRegister != Attribute.find(argument.attributes(), "inreg").isPresent()) {
        findings.error(
            site.span(argument),
            Code.IR_INTRINSIC,
            "expected "
                + parameter.type()
                + (inRegister ? " with" : " without")
                + " 'inreg', like the function's parameter");
      }
    }
  }
}
