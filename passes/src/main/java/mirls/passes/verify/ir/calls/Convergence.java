package mirls.passes.verify.ir.calls;

import java.util.Objects;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Marks a convergent call without a token in a function that controls convergence. */
public final class Convergence {
  static final String INTRINSICS = "@llvm.experimental.convergence.";
  static final String BUNDLE = "convergencectrl";

  private Convergence() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    if (flow.calls().stream().noneMatch(it -> isControlled(it.instruction().call()))) {
      return;
    }
    int lastConvergentBlock = -1;
    for (Site site : flow.calls()) {
      Instruction.Call call = Objects.requireNonNull(site.instruction().call());
      String name = call.calleeName();
      boolean convergent = isConvergent(scope, site.instruction(), call);
      String fault = "";
      if (convergent && !isControlled(call)) {
        fault =
            "expected a \""
                + BUNDLE
                + "\" bundle, as this function controls convergence with tokens";
      } else if (lastConvergentBlock == site.block()
          && (name.equals(INTRINSICS + "entry") || name.equals(INTRINSICS + "loop"))) {
        fault = name + " comes before all other convergent calls of its block";
      }
      if (!fault.isEmpty()) {
        findings.error(site.span(call.callee()), Code.IR_CALL, fault);
      }
      lastConvergentBlock = convergent ? site.block() : lastConvergentBlock;
    }
    if (flow.hasSoundGraph()) {
      new ConvergenceRegions(flow, findings).check();
    }
  }

  private static boolean isControlled(Instruction.@Nullable Call call) {
    return call != null
        && (call.calleeName().startsWith(INTRINSICS)
            || (!call.bundles().isEmpty() && call.bundle(BUNDLE).isPresent()));
  }

  private static boolean isConvergent(
      IrScope scope, Instruction instruction, Instruction.Call call) {
    Symbols symbols = scope.symbols();
    Types types = Types.of(scope);
    return symbols.attribute(call.attributes(), "convergent").isPresent()
        || IntrinsicUse.of(scope, call)
            .map(intrinsic -> intrinsic.attributes().contains("convergent"))
            .orElseGet(
                () ->
                    symbols
                        .function(call.calleeName())
                        .filter(
                            callee ->
                                types.same(callee.type(), ResultTypes.calledAs(instruction, types)))
                        .flatMap(callee -> symbols.attribute(callee.suffixes(), "convergent"))
                        .isPresent());
  }
}
