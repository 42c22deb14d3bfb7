package mirls.passes.verify.ir.calls;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Loops;
import mirls.passes.flow.OpenTokens;
import mirls.passes.flow.Site;
import mirls.passes.verify.ir.values.Origins;

/**
 * Marks the use of a convergence token whose region overlaps another's, or that enters a loop
 * wrongly.
 */
final class ConvergenceRegions {

  private final IrFlow flow;
  private final Findings findings;
  private final Loops loops;
  private final Set<Integer> loopsWithHeart = new HashSet<>();

  ConvergenceRegions(IrFlow flow, Findings findings) {
    this.flow = flow;
    this.findings = findings;
    this.loops = new Loops(flow.graph());
  }

  void check() {
    Map<Integer, OpenTokens<Site>> atStart = new HashMap<>();
    for (int block : flow.graph().reversePostOrder()) {
      OpenTokens<Site> open = atStart.getOrDefault(block, new OpenTokens<>());
      for (Site site : flow.blocks().get(block).sites()) {
        open = after(site, open);
      }
      for (int successor : flow.graph().successors(block)) {
        atStart.merge(successor, open, OpenTokens::sharedWith);
      }
    }
  }

  private OpenTokens<Site> after(Site site, OpenTokens<Site> before) {
    Instruction.Call call = site.instruction().call();
    if (call == null) {
      return before;
    }
    OpenTokens<Site> open = before;
    Operand used =
        call.bundle(Convergence.BUNDLE)
            .flatMap(it -> it.operands().stream().findFirst())
            .orElse(null);
    Site token = used == null ? null : flow.definition(used.value());
    if (used != null
        && token != null
        && Origins.calls(token.instruction(), Convergence.INTRINSICS)
        && flow.graph().dominators().precedes(token, site)) {
      Optional<OpenTokens<Site>> left = before.using(token);
      String fault =
          left.isEmpty()
              ? "the region of "
                  + token.name()
                  + " has ended, as a token from before it was used since"
              : inLoops(site, token);
      if (!fault.isEmpty()) {
        findings.error(site.span(used), Code.IR_CALL, fault);
      }
      open = left.orElse(before);
    }
    return call.calleeName().startsWith(Convergence.INTRINSICS) ? open.opening(site) : open;
  }

  /** A token enters a loop only through one call of the loop intrinsic in the loop's header. */
  private String inLoops(Site user, Site token) {
    int entered = Loops.NONE;
    for (int loop = loops.innermost(user.block());
        loop != Loops.NONE && !loops.contains(loop, token.block());
        loop = loops.parent(loop)) {
      entered = loop;
    }
    if (entered == Loops.NONE) {
      return "";
    } else if (!Origins.calls(user.instruction(), Convergence.INTRINSICS + "loop")) {
      return "within a loop, only "
          + Convergence.INTRINSICS
          + "loop may use a token from outside it";
    } else if (entered != user.block()) {
      return "expected this call in "
          + flow.blocks().get(entered).name()
          + ", the header of the loop that the token enters";
    }
    return unless(
        loopsWithHeart.add(entered), "an earlier call takes a token into this loop already");
  }
}
