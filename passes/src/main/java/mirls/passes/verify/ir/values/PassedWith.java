package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.passes.scope.IrScope;

/**
 * Looks for the attribute of an argument where LLVM does: on the call, and on the callee's
 * parameter.
 */
public final class PassedWith {
  private PassedWith() {}

  public static boolean has(IrScope scope, Instruction.Call call, int argument, String attribute) {
    return Attribute.find(call.arguments().get(argument).attributes(), attribute).isPresent()
        || scope
            .symbols()
            .function(call.calleeName())
            .filter(callee -> argument < callee.parameters().size())
            .flatMap(
                callee -> Attribute.find(callee.parameters().get(argument).attributes(), attribute))
            .isPresent();
  }
}
