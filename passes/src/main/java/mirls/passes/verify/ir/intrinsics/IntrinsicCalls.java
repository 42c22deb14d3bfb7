package mirls.passes.verify.ir.intrinsics;

import java.util.Objects;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Intrinsic;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;
import mirls.passes.verify.Unknown;

/** Marks a call that does not fit its intrinsic. */
public final class IntrinsicCalls {

  private static final Code CODE = Code.IR_INTRINSIC;

  private final IrScope scope;
  private final IrCall site;
  private final Instruction.Call call;
  private final Findings findings;

  private IntrinsicCalls(IrScope scope, IrCall site, Findings findings) {
    this.scope = scope;
    this.site = site;
    this.call = site.call();
    this.findings = findings;
  }

  public static void check(IrScope scope, IrCall site, Findings findings) {
    // LLVM turns calls of llvm.dbg.* into debug records before it checks them.
    if (site.callsIntrinsic() && !site.call().calleeName().startsWith("@llvm.dbg.")) {
      new IntrinsicCalls(scope, site, findings).check();
    }
  }

  private void check() {
    String name = call.calleeName();
    Types types = Types.of(scope);
    Type.Function used = site.type(scope);
    Intrinsic intrinsic = IntrinsicUse.of(scope, call).orElse(null);

    Signature declared = scope.symbols().function(name).orElse(null);
    String former = IntrinsicUpgrades.formerName(name);
    if (!former.isEmpty() && (intrinsic == null || !intrinsic.name().equals(former))) {
      IntrinsicUpgrades.successor(former, scope)
          .ifPresent(successor -> checkFormer(former, successor, used));
    } else if (intrinsic == null) {
      if (declared != null
          && !IntrinsicUpgrades.mayBeRenamed(name)
          && !types.same(declared.type(), used)) {
        report(
            call.callee(),
            "expected a call of the declared type " + declared.type() + ", found " + used);
      } else if (scope.symbols().find(name) == null
          && !scope.environment().isDumped()
          && !IntrinsicUpgrades.mayBeRenamed(name)) {
        Diagnostic unknown =
            Diagnostic.warning(
                site.span(call.callee()),
                CODE,
                scope.tables() + " has no intrinsic " + name + ", and this module declares none");
        Unknown.reportAmongMany(scope, findings, unknown, name, scope::allNames);
      }
    } else if (declared != null && !types.same(declared.type(), used)) {
      if (!IntrinsicUpgrades.mayBeRetyped(name, intrinsic, declared.type())
          || intrinsic.match(declared.type(), scope.symbols()) instanceof Intrinsic.Fits) {
        report(
            call.callee(),
            "expected a call of the declared type " + declared.type() + ", found " + used);
      }
    } else if (intrinsic.match(used, scope.symbols()) instanceof Intrinsic.Fits) {
      checkImmediates(intrinsic);
      call.arguments().stream()
          .filter(it -> it.type() == Type.Simple.X86_AMX && Constants.isConstant(it.value()))
          .forEach(it -> report(it, "an x86_amx argument cannot be a constant"));
      if (call.arguments().size() >= used.parameters().size()) {
        IntrinsicRules.check(scope, site, intrinsic.name(), findings);
      }
    } else if (AlignedMasks.isOne(intrinsic, used)) {
      AlignedMasks.check(scope, site, intrinsic, findings);
    } else if (!IntrinsicUpgrades.mayBeRetyped(name, intrinsic, used)) {
      reportMismatch(intrinsic, intrinsic.match(used, scope.symbols()));
    }
  }

  private void checkFormer(String name, Intrinsic successor, Type.Function used) {
    Intrinsic.Match match = successor.match(used, scope.symbols());
    if (!(match instanceof Intrinsic.Fits)) {
      reportMismatch(successor, match);
    } else if (call.arguments().size() == used.parameters().size()) {
      IntrinsicRules.check(scope, site, name, findings);
    }
  }

  private void reportMismatch(Intrinsic intrinsic, Intrinsic.Match match) {
    if (!(match instanceof Intrinsic.WrongType wrong)) {
      report(call.callee(), "expected the signature " + intrinsic.signature());
    } else if (wrong.parameter() < call.arguments().size()) {
      report(
          wrong.parameter() < 0
              ? Objects.requireNonNull(site.instruction().type())
              : call.arguments().get(wrong.parameter()),
          "expected " + wrong.expected() + " for " + intrinsic.name() + ", found " + wrong.found());
    }
  }

  private void checkImmediates(Intrinsic intrinsic) {
    for (Intrinsic.Immediate immediate : intrinsic.immediates()) {
      Intrinsic.Range range = immediate.range().orElse(null);
      if (range != null && immediate.parameter() < call.arguments().size()) {
        Operand argument = call.arguments().get(immediate.parameter());
        Constants.integer(argument)
            .filter(value -> !range.contains(value.longValue()))
            .ifPresent(
                value ->
                    report(
                        argument,
                        "expected a value from "
                            + range.low()
                            + " to "
                            + (range.high() - 1)
                            + ", found "
                            + value));
      }
    }
  }

  private void report(Node part, String message) {
    findings.error(site.span(part), CODE, message);
  }
}
