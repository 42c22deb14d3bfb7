package mirls.passes.verify.ir.calls;

import java.util.List;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/**
 * Marks an argument that is missing, surplus, or of another type than the call's function type
 * says.
 */
public final class CallArguments {
  private CallArguments() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    Type.Function type = site.type(scope);
    List<Operand> arguments = site.call().arguments();
    List<Type> parameters = type.parameters();
    for (int index = 0; index < Math.min(arguments.size(), parameters.size()); index++) {
      Operand argument = arguments.get(index);
      if (!Types.of(scope).same(parameters.get(index), argument.type())) {
        findings.error(
            site.span(argument),
            Code.IR_CALL,
            "expected "
                + parameters.get(index)
                + " as argument "
                + index
                + ", found "
                + argument.type());
        return;
      }
    }
    boolean tooFew = arguments.size() < parameters.size();
    if (tooFew || (arguments.size() > parameters.size() && !type.variadic())) {
      String expected =
          (type.variadic() ? "at least " : "") + Wording.count(parameters.size(), "argument");
      findings.error(
          site.span(tooFew ? site.call().callee() : arguments.get(parameters.size())),
          Code.IR_CALL,
          "expected " + expected + ", found " + arguments.size());
    }
  }
}
