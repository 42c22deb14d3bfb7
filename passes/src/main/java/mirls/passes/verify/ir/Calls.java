package mirls.passes.verify.ir;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Marks an argument, a bundle or a marker of a call that does not fit its function type. */
final class Calls {
  private static final long LARGEST_ALIGNMENT = 1L << 32;

  private final IrScope scope;
  private final Site site;
  private final Instruction.Call call;
  private final Findings findings;

  private Calls(IrScope scope, Site site, Instruction.Call call, Findings findings) {
    this.scope = scope;
    this.site = site;
    this.call = call;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    for (Site site : IrFlow.of(scope).sites()) {
      Instruction.Call call = site.instruction().call();
      if (call != null) {
        new Calls(scope, site, call, findings).check();
      }
    }
  }

  private void check() {
    Type.Function type = ResultTypes.calledAs(site.instruction(), Types.of(scope));
    checkArguments(type);
    if (!call.bundles().isEmpty()) {
      Bundles.check(scope, site, call, findings);
    }
    for (Attribute modifier : site.instruction().modifiers()) {
      if (Conventions.is("never-called", modifier.name())) {
        report(modifier, "'" + modifier.name() + "' is for entry points, which cannot be called");
      } else if (modifier.name().equals("musttail")) {
        TailCalls.fault(scope, site, call).ifPresent(fault -> report(modifier, fault));
      }
    }
    if (!call.calleeName().startsWith("@llvm.")
        && !(call.callee().value() instanceof Value.InlineAsm)) {
      checkPassing(call.callee(), type.result());
      for (int index = 0;
          index < Math.min(type.parameters().size(), call.arguments().size());
          index++) {
        checkPassing(call.arguments().get(index), type.parameters().get(index));
      }
    }
    if (!call.arguments().isEmpty()) {
      checkInAlloca(call.arguments().get(call.arguments().size() - 1));
    }
    if (site.opcode() == Opcode.CALLBR
        && !(call.callee().value() instanceof Value.InlineAsm)
        && !call.calleeName().startsWith("@llvm.")) {
      report(call.callee(), "expected inline assembly or an intrinsic after 'callbr'");
    }
    if (call.calleeName().isEmpty() && FunctionRules.isOnlyForIntrinsics(type.result())) {
      report(call.callee(), "only an intrinsic can return '" + type.result() + "'");
    }
  }

  private void checkArguments(Type.Function type) {
    List<Operand> arguments = call.arguments();
    List<Type> parameters = type.parameters();
    for (int index = 0; index < Math.min(arguments.size(), parameters.size()); index++) {
      if (!Types.of(scope).same(parameters.get(index), arguments.get(index).type())) {
        report(
            arguments.get(index),
            "expected "
                + parameters.get(index)
                + " as argument "
                + index
                + ", found "
                + arguments.get(index).type());
        return;
      }
    }
    if (arguments.size() < parameters.size()
        || (arguments.size() > parameters.size() && !type.variadic())) {
      report(
          arguments.size() < parameters.size() ? call.callee() : arguments.get(parameters.size()),
          "expected "
              + (type.variadic() ? "at least " : "")
              + Wording.count(parameters.size(), "argument")
              + ", found "
              + arguments.size());
    }
  }

  private void checkInAlloca(Operand last) {
    Site source =
        Attribute.find(last.attributes(), "inalloca").isEmpty()
            ? null
            : IrFlow.of(scope).definition(last.value());
    if (source != null
        && source.opcode() == Opcode.ALLOCA
        && !source.instruction().has("inalloca")) {
      report(last, "expected the alloca of an 'inalloca' argument to be 'inalloca' too");
    }
  }

  /** Intrinsics take any type. */
  private void checkPassing(Node part, Type type) {
    if (type == Type.Simple.LABEL) {
      report(part, "a block cannot be passed to a function");
    } else if (!(type instanceof Type.Int
            || type instanceof Type.Pointer
            || type instanceof Type.Simple)
        && Types.of(scope)
            .sizes()
            .of(type)
            .filter(it -> it.alignment() > LARGEST_ALIGNMENT)
            .isPresent()) {
      report(
          part,
          "a call cannot pass "
              + Wording.shorten(type.toString())
              + ", whose alignment is above "
              + LARGEST_ALIGNMENT);
    }
  }

  private void report(Node part, String message) {
    findings.error(site.span(part), Code.IR_CALL, message);
  }
}
