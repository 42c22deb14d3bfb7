package mirls.passes.verify.ir.calls;

import java.util.List;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks an argument or a result of a type that only an intrinsic can take. */
public final class PassedTypes {
  private static final long LARGEST_ALIGNMENT = 1L << 32;

  private PassedTypes() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    if (site.callsIntrinsic()) {
      return;
    }
    Type.Function type = site.type(scope);
    List<Operand> arguments = site.call().arguments();
    if (!site.isInlineAssembly()) {
      check(scope, site.span(site.call().callee()), type.result(), findings);
    }
    for (int index = 0; index < Math.min(type.parameters().size(), arguments.size()); index++) {
      Type parameter = type.parameters().get(index);
      if (parameter == Type.Simple.METADATA || Types.isTokenLike(parameter)) {
        // A callee that is declared so has the fault already.
        if (!Callees.isCalledAsDeclared(scope, site)) {
          findings.error(
              site.span(arguments.get(index)),
              Code.IR_CALL,
              "only an intrinsic can take " + Wording.quote(parameter.toString()));
        }
      } else if (!site.isInlineAssembly()) {
        check(scope, site.span(arguments.get(index)), parameter, findings);
      }
    }
  }

  private static void check(IrScope scope, Span span, Type type, Findings findings) {
    if (type == Type.Simple.LABEL) {
      findings.error(span, Code.IR_CALL, "a block cannot be passed to a function");
    } else if (!(type instanceof Type.Int
            || type instanceof Type.Pointer
            || type instanceof Type.Simple)
        && Types.of(scope)
            .sizes()
            .of(type)
            .filter(it -> it.alignment() > LARGEST_ALIGNMENT)
            .isPresent()) {
      String name = Wording.shorten(type.toString());
      findings.error(
          span,
          Code.IR_CALL,
          "a call cannot pass " + name + ", whose alignment is above " + LARGEST_ALIGNMENT);
    }
  }
}
