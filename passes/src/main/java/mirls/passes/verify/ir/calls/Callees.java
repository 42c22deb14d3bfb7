package mirls.passes.verify.ir.calls;

import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.globals.FunctionTypes;

/** Marks a callee that its instruction or its result rules out. */
public final class Callees {
  private Callees() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    Span callee = site.span(site.call().callee());
    if (site.opcode() == Opcode.CALLBR && !site.isInlineAssembly() && !site.callsIntrinsic()) {
      findings.error(
          callee, Code.IR_CALL, "expected inline assembly or an intrinsic after 'callbr'");
    } else if (!site.callsIntrinsic()
        && FunctionTypes.isOnlyForIntrinsics(site.type(scope).result())
        && !isCalledAsDeclared(scope, site)) {
      findings.error(
          callee, Code.IR_CALL, "only an intrinsic can return '" + site.type(scope).result() + "'");
    }
  }

  static boolean isCalledAsDeclared(IrScope scope, IrCall site) {
    return scope
        .symbols()
        .function(site.call().calleeName())
        .filter(it -> Types.of(scope).same(it.type(), site.type(scope)))
        .isPresent();
  }
}
