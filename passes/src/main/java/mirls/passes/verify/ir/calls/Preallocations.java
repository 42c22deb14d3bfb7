package mirls.passes.verify.ir.calls;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.verify.ir.values.Origins;
import mirls.passes.verify.ir.values.PassedWith;

/** Marks a preallocated argument without its set-up, and a set-up that does not fit its uses. */
public final class Preallocations {
  private static final String MARK = "preallocated";
  private static final String SETUP = "@llvm.call.preallocated.setup";
  private static final String ARGUMENT = "@llvm.call.preallocated.arg";
  private static final String TEARDOWN = "@llvm.call.preallocated.teardown";

  private Preallocations() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    Instruction.Call call = site.call();
    String callee = call.calleeName();
    if (callee.equals(SETUP) && call.arguments().size() == 1) {
      checkUses(scope, site, findings);
    } else if ((callee.equals(ARGUMENT) || callee.equals(TEARDOWN))
        && !call.arguments().isEmpty()) {
      Operand token = call.arguments().get(0);
      if (!Origins.mayBe(IrFlow.of(scope), token.value(), it -> Origins.calls(it, SETUP))) {
        findings.error(site.span(token), Code.IR_INTRINSIC, "expected the token of " + SETUP);
      } else if (callee.equals(ARGUMENT)
          && scope.symbols().attribute(call.attributes(), MARK).isEmpty()
          && !scope.environment().isDumped()) {
        findings.error(
            site.span(call.callee()),
            Code.IR_INTRINSIC,
            "expected 'preallocated(type)' after the arguments of this call");
      }
    }
    for (Operand argument : call.arguments()) {
      if (Attribute.find(argument.attributes(), MARK).isPresent()
          && call.bundle(MARK).isPresent() == site.instruction().has("musttail")) {
        findings.error(
            site.span(argument),
            Code.IR_CALL,
            "a 'preallocated' argument needs either a \"preallocated\" bundle or a musttail call");
      }
    }
  }

  private static void checkUses(IrScope scope, IrCall setup, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    BigInteger count = Constants.integer(setup.call().arguments().get(0)).orElse(null);
    if (count == null || !flow.isWhole()) {
      return;
    }
    boolean isTaken = false;
    for (Use use : flow.uses(flow.siteOf(setup.placed()).name())) {
      Instruction.Call user = use.site().instruction().call();
      String fault = "";
      if (user == null) {
        fault = "only a call can use the token of " + SETUP;
      } else if (user.calleeName().equals(ARGUMENT)) {
        fault = inIndex(user.arguments(), count);
      } else if (!user.calleeName().equals(TEARDOWN)) {
        fault =
            isTaken ? "an earlier call uses this set-up already" : inCall(scope, user, use, count);
        isTaken = true;
      }
      if (!fault.isEmpty()) {
        findings.error(use.span(), Code.IR_CALL, fault);
      }
    }
  }

  private static String inIndex(List<Operand> arguments, BigInteger count) {
    return arguments.stream()
        .skip(1)
        .flatMap(it -> Constants.integer(it).stream())
        .filter(index -> index.signum() < 0 || index.compareTo(count) >= 0)
        .map(
            index ->
                "expected an index below "
                    + count
                    + ", the number that this token sets up, found "
                    + index)
        .findFirst()
        .orElse("");
  }

  private static String inCall(IrScope scope, Instruction.Call call, Use token, BigInteger count) {
    long marked =
        IntStream.range(0, call.arguments().size())
            .filter(index -> PassedWith.has(scope, call, index, MARK))
            .count();
    if (call.bundle(MARK).filter(bundle -> bundle.operands().contains(token.operand())).isEmpty()) {
      return "expected this token in a \"preallocated\" bundle";
    } else if (marked == 0) {
      return "this call has no 'preallocated' argument";
    }
    return unless(
        marked == count.longValue(),
        "this token sets up "
            + Wording.count(count.longValue(), "argument")
            + ", but the call has "
            + marked
            + " with 'preallocated'");
  }
}
