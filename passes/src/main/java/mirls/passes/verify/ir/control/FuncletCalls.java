package mirls.passes.verify.ir.control;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/**
 * Marks a call within a funclet that lacks its bundle, of an intrinsic that becomes a real call.
 */
public final class FuncletCalls {
  private static final Set<String> PERSONALITIES =
      Set.of(
          "@__CxxFrameHandler3",
          "@__C_specific_handler",
          "@_except_handler3",
          "@_except_handler4",
          "@ProcessCLRException",
          "@__gxx_wasm_personality_v0");
  private static final Pattern RUNTIME_CALL =
      Pattern.compile("@llvm\\.objc\\.(?!arc\\.|clang\\.|claim).*");

  /** The reachable blocks that belong to a funclet. */
  private record Inside(BitSet blocks) {}

  private FuncletCalls() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    if (!site.callsIntrinsic()
        || !RUNTIME_CALL.matcher(site.call().calleeName()).matches()
        || site.call().bundle("funclet").isPresent()
        || !hasFunclets(scope.signature())) {
      return;
    }
    IrFlow flow = IrFlow.of(scope);
    if (flow.hasSoundGraph()
        && IntrinsicUse.of(scope, site.call()).isPresent()
        && scope
            .derived(Inside.class, () -> inside(flow))
            .blocks
            .get(flow.siteOf(site.placed()).block())) {
      findings.error(
          site.span(site.call().callee()),
          Code.IR_EXCEPTION_PAD,
          "expected a \"funclet\" bundle on this call, as it is within a funclet");
    }
  }

  private static boolean hasFunclets(@Nullable Signature function) {
    Operand personality = function == null ? null : function.data().get("personality");
    return personality != null
        && Constants.withoutCasts(personality.value()) instanceof Value.Global it
        && PERSONALITIES.contains(it.name());
  }

  private static Inside inside(IrFlow flow) {
    Deque<Block> open = new ArrayDeque<>();
    flow.blocks().stream()
        .filter(
            it ->
                flow.graph().isReachable(it.index())
                    && it.firstNonPhi()
                        .filter(first -> FuncletTokens.concerns(first.opcode()))
                        .isPresent())
        .forEach(open::push);
    BitSet inside = new BitSet();
    while (!open.isEmpty()) {
      Block block = open.pop();
      if (!inside.get(block.index())
          && staysInside(new Funclets(flow), block.terminator().orElseThrow())) {
        flow.graph().successors(block.index()).stream()
            .map(flow.blocks()::get)
            .filter(it -> !it.isExceptionPad())
            .forEach(open::push);
      }
      inside.set(block.index());
    }
    return new Inside(inside);
  }

  /** A catchret goes on in whatever holds its catchswitch. */
  private static boolean staysInside(Funclets funclets, Site terminator) {
    return terminator.opcode() != Opcode.CATCHRET
        || Optional.of(terminator)
            .map(funclets::parentOf)
            .map(funclets::parentOf)
            .map(funclets::parentOf)
            .isPresent();
  }
}
