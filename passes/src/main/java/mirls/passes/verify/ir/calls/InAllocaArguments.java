package mirls.passes.verify.ir.calls;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;

/** Marks an {@code inalloca} argument whose stack slot was not made for that. */
public final class InAllocaArguments {
  private InAllocaArguments() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    List<Operand> arguments = site.call().arguments();
    Operand last = arguments.isEmpty() ? null : arguments.get(arguments.size() - 1);
    if (last == null || Attribute.find(last.attributes(), "inalloca").isEmpty()) {
      return;
    }
    Site source = IrFlow.of(scope).definition(last.value());
    if (source != null
        && source.opcode() == Opcode.ALLOCA
        && !source.instruction().has("inalloca")) {
      findings.error(
          site.span(last),
          Code.IR_CALL,
          "expected the alloca of an 'inalloca' argument to be 'inalloca' too");
    }
  }
}
