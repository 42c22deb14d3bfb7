package mirls.passes.verify.ir.intrinsics;

import java.math.BigInteger;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.verify.ir.values.Origins;

/**
 * Marks a {@code localescape} of what is no fixed slot, and a {@code localrecover} of what never
 * escaped.
 */
public final class EscapedLocals {
  private static final String ESCAPE = "@llvm.localescape";
  private static final String RECOVER = "@llvm.localrecover";

  private EscapedLocals() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    String callee = site.call().calleeName();
    if (callee.equals(ESCAPE)) {
      checkEscape(scope, site, findings);
    } else if (callee.equals(RECOVER)
        && site.call().arguments().size() == 3
        && !scope.environment().isDumped()) {
      checkRecovery(scope, site, findings);
    }
  }

  private static void checkEscape(IrScope scope, IrCall site, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (!scope.blamed().add(ESCAPE)) {
      findings.error(
          site.span(site.call().callee()),
          Code.IR_INTRINSIC,
          "this function calls " + ESCAPE + " above already");
    }
    site.call().arguments().stream()
        .filter(
            it ->
                !Constants.is(it.value(), Value.Special.Kind.NULL)
                    && !Origins.mayBe(
                        flow,
                        it.value(),
                        source -> isFixedSlot(source) || Origins.mayPassAddressOn(source)))
        .forEach(
            it ->
                findings.error(
                    site.span(it),
                    Code.IR_INTRINSIC,
                    "expected an alloca of a constant size, or 'null'"));
  }

  private static boolean isFixedSlot(Instruction source) {
    return source.opcode() == Opcode.ALLOCA
        && !source.has("inalloca")
        && source.operands().stream().allMatch(Origins::mayBeInteger);
  }

  private static void checkRecovery(IrScope scope, IrCall site, Findings findings) {
    Operand owner = site.call().arguments().get(0);
    Operand index = site.call().arguments().get(2);
    if (!(Constants.withoutCasts(owner.value()) instanceof Value.Global function)
        || scope.symbols().function(function.name()).isEmpty()) {
      return;
    }
    FunctionDefinition definition = scope.definitionOf(function.name()).orElse(null);
    if (definition == null) {
      findings.error(
          site.span(owner),
          Code.IR_INTRINSIC,
          "expected a function that this module defines, found " + function.name());
    } else if (definition.body().problems().isEmpty()) {
      int escaped = escapedBy(definition);
      Constants.integer(index)
          .filter(it -> it.compareTo(BigInteger.valueOf(escaped)) >= 0)
          .ifPresent(
              it ->
                  findings.error(
                      site.span(index),
                      Code.IR_INTRINSIC,
                      function.name()
                          + " lets "
                          + Wording.count(escaped, "slot")
                          + " escape, so it has none with the index "
                          + it));
    }
  }

  private static int escapedBy(FunctionDefinition function) {
    for (int index = 0; index < function.body().size(); index++) {
      for (Statement statement : function.body().piece(index).nodes()) {
        if (statement instanceof Instruction it
            && it.detail() instanceof Instruction.Call call
            && call.calleeName().equals(ESCAPE)) {
          return call.arguments().size();
        }
      }
    }
    return 0;
  }
}
