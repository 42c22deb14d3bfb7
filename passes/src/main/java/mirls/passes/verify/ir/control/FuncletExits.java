package mirls.passes.verify.ir.control;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Code;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.values.Origins;
import org.jspecify.annotations.Nullable;

/**
 * Marks an unwind edge that breaks the nesting of funclets, or that leaves one for a second place.
 */
public final class FuncletExits {
  private static final String CALLER = "the caller";

  private final Funclets funclets;
  private final Findings findings;

  /** For each pad, the first edge that leaves it. */
  private final Map<Site, Site> exits = new LinkedHashMap<>();

  private FuncletExits(IrFlow flow, Findings findings) {
    this.funclets = new Funclets(flow);
    this.findings = findings;
  }

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    Signature signature = scope.signature();
    if (signature != null && signature.data().containsKey("personality") && flow.hasSoundGraph()) {
      new FuncletExits(flow, findings).check(flow);
    }
  }

  private void check(IrFlow flow) {
    List<Site> pads =
        flow.blocks().stream()
            .flatMap(it -> it.firstNonPhi().stream())
            .filter(Funclets::isPad)
            .toList();
    if (pads.isEmpty() || !pads.stream().allMatch(funclets::hasFittingParent)) {
      return;
    }
    Site nested = onCycle(pads, funclets::parentOf);
    if (nested != null) {
      report(
          nested.span(IrOperand.PARENT.of(nested.instruction())),
          nested.name() + " is nested within itself");
      return;
    }
    List<Site> edges =
        flow.blocks().stream()
            .flatMap(it -> it.terminator().stream())
            .filter(this::unwindsAmongFunclets)
            .toList();
    if (edges.stream().allMatch(this::follow)) {
      Site looping =
          onCycle(
              exits.keySet(), pad -> exits.containsKey(pad) ? destination(exits.get(pad)) : null);
      if (looping != null) {
        report(
            spanOf(Objects.requireNonNull(exits.get(looping))),
            "unwinding leads from here back to " + looping.name());
      }
    }
  }

  /**
   * Other edges have rules of their own. LLVM does not follow those of intrinsics that cannot
   * throw.
   */
  private boolean unwindsAmongFunclets(Site edge) {
    boolean unwinds =
        edge.opcode() == Opcode.CATCHSWITCH
            || edge.opcode() == Opcode.CLEANUPRET
            || (edge.opcode() == Opcode.INVOKE && !Origins.calls(edge.instruction(), "@llvm."));
    Site to = unwinds ? destination(edge) : null;
    return unwinds
        && funclets.hasFittingParent(edge)
        && (to == null || to.opcode() == Opcode.CLEANUPPAD || to.opcode() == Opcode.CATCHSWITCH);
  }

  /** Goes outwards through the pads that an edge leaves, and says whether all is well. */
  private boolean follow(Site edge) {
    Site to = destination(edge);
    Site kept = to == null ? null : funclets.parentOf(to);
    boolean isSwitch = edge.opcode() == Opcode.CATCHSWITCH;
    Site pad = isSwitch ? edge : funclets.parentOf(edge);
    if (edge.opcode() == Opcode.CLEANUPRET && Objects.equals(pad, kept)) {
      return report(
          spanOf(edge),
          "a cleanupret leaves its cleanuppad, so it cannot unwind to a pad within that");
    }
    for (; !Objects.equals(pad, kept); pad = funclets.parentOf(pad)) {
      if (pad == null) {
        return report(
            spanOf(edge),
            "only code within "
                + Objects.requireNonNull(kept).name()
                + " may unwind to this block");
      } else if (pad.equals(to)) {
        return report(
            spanOf(edge),
            "an exception from within " + pad.name() + " cannot unwind to that pad itself");
      }
      // A catchswitch speaks for all its handlers.
      Site earlier =
          pad.opcode() == Opcode.CATCHSWITCH && !pad.equals(edge)
              ? pad
              : exits.putIfAbsent(pad, edge);
      if (earlier != null) {
        return Objects.equals(destination(earlier), to)
            || report(
                spanOf(edge),
                "expected "
                    + Funclets.unwindTarget(earlier).map(Word::text).orElse(CALLER)
                    + ", to which "
                    + pad.name()
                    + " unwinds elsewhere");
      } else if (isSwitch && to == null) {
        // It is also how a catchswitch says that it never unwinds.
        break;
      }
    }
    return true;
  }

  private @Nullable Site destination(Site edge) {
    return Funclets.unwindTarget(edge).map(funclets::startOf).orElse(null);
  }

  private static Span spanOf(Site edge) {
    return Funclets.unwindTarget(edge).map(edge::span).orElseGet(edge::opcodeSpan);
  }

  private boolean report(Span span, String message) {
    findings.error(span, Code.IR_EXCEPTION_PAD, message);
    return false;
  }

  /** A pad that following the one link of each leads back to, if there is one. */
  private static @Nullable Site onCycle(Iterable<Site> pads, Function<Site, @Nullable Site> link) {
    Map<Site, Site> reachedFrom = new HashMap<>();
    for (Site start : pads) {
      Site pad = start;
      while (pad != null && reachedFrom.putIfAbsent(pad, start) == null) {
        pad = link.apply(pad);
        if (pad != null && start.equals(reachedFrom.get(pad))) {
          return pad;
        }
      }
    }
    return null;
  }
}
