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
import mirls.passes.flow.Site;
import mirls.passes.verify.ir.values.Origins;
import org.jspecify.annotations.Nullable;

/**
 * Marks the use of a convergence token whose region overlaps another's, or that enters a loop
 * wrongly.
 */
final class ConvergenceRegions {
  /** A stack of the tokens that may still be used. Stacks share their tails. */
  private record Open(Site token, @Nullable Open outer, int depth) {}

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
    Map<Integer, Optional<Open>> atStart = new HashMap<>();
    for (int block : flow.graph().reversePostOrder()) {
      Open open = atStart.getOrDefault(block, Optional.empty()).orElse(null);
      for (Site site : flow.blocks().get(block).sites()) {
        open = after(site, open);
      }
      for (int successor : flow.graph().successors(block)) {
        atStart.merge(
            successor,
            Optional.ofNullable(open),
            (one, other) -> Optional.ofNullable(shared(one.orElse(null), other.orElse(null))));
      }
    }
  }

  private @Nullable Open after(Site site, @Nullable Open before) {
    Instruction.Call call = site.instruction().call();
    if (call == null) {
      return before;
    }
    Open open = before;
    Operand used =
        call.bundle(Convergence.BUNDLE)
            .flatMap(it -> it.operands().stream().findFirst())
            .orElse(null);
    Site token = used == null ? null : flow.definition(used.value());
    if (used != null
        && token != null
        && Origins.calls(token.instruction(), Convergence.INTRINSICS)
        && flow.graph().dominators().precedes(token, site)) {
      while (open != null && !open.token.equals(token)) {
        open = open.outer;
      }
      String fault =
          open == null
              ? "the region of "
                  + token.name()
                  + " has ended, as a token from before it was used since"
              : inLoops(site, token);
      if (!fault.isEmpty()) {
        findings.error(site.span(used), Code.IR_CALL, fault);
      }
      open = open == null ? before : open;
    }
    return call.calleeName().startsWith(Convergence.INTRINSICS)
        ? new Open(site, open, open == null ? 1 : open.depth + 1)
        : open;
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

  @SuppressWarnings("ReferenceEquality")
  private static @Nullable Open shared(@Nullable Open one, @Nullable Open other) {
    Open left = one;
    Open right = other;
    while (left != null && right != null && left != right) {
      if (left.depth > right.depth) {
        left = left.outer;
      } else {
        right = right.outer;
      }
    }
    return right == null ? null : left;
  }
}
