package mirls.passes.verify.ir.attributes;

import java.util.Objects;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;

/** Marks a {@code swifterror} argument that is no such slot. */
public final class SwiftErrorArguments {
  private SwiftErrorArguments() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    for (Operand argument : site.call().arguments()) {
      if (Attribute.find(argument.attributes(), SwiftErrorSlots.MARK).isPresent()
          && IrFlow.of(scope).isWhole()
          && !isSlot(scope, argument.value())) {
        findings.error(
            site.span(argument),
            Code.IR_ATTRIBUTE,
            "expected an alloca or a parameter that is 'swifterror' too");
      }
    }
  }

  private static boolean isSlot(IrScope scope, Value value) {
    IrFlow flow = IrFlow.of(scope);
    Local local = value instanceof Value.Local it ? flow.local(it.name()) : null;
    if (local != null && local.isParameter()) {
      Signature.Parameter parameter =
          Objects.requireNonNull(scope.signature()).parameters().get(flow.locals().indexOf(local));
      return Attribute.find(parameter.attributes(), SwiftErrorSlots.MARK).isPresent();
    }
    Site source = flow.definition(value);
    return source != null
        && source.opcode() == Opcode.ALLOCA
        && source.instruction().has(SwiftErrorSlots.MARK);
  }
}
