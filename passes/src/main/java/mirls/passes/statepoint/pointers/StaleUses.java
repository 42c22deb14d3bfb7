package mirls.passes.statepoint.pointers;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Binary;
import mirls.passes.scope.IrScope;

/**
 * Marks a gc pointer that a statepoint may have moved. Where it is only passed on, by a GEP,
 * bitcast or phi, it is marked if the result comes to be used.
 *
 * <pre>
 * before: %new = gc.relocate(%tok, 0, 0);  %field = getelementptr %obj, 8;  load %field
 * after:  %new = gc.relocate(%tok, 0, 0);  %field = getelementptr %new, 8;  load %field
 * </pre>
 */
public final class StaleUses {
  private StaleUses() {}

  public static void check(IrScope scope, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.hasSoundGraph()) {
      return;
    }
    StalePointers pointers = new StalePointers(scope);
    List<Use> marked = marked(flow, pointers);
    UseRelocated fixes = new UseRelocated(scope, pointers, marked);
    for (Use use : marked) {
      String message =
          use.name()
              + " is stale: the statepoint "
              + Objects.requireNonNull(pointers.mover(use)).name()
              + " may have moved its object";
      findings.add(
          Diagnostic.warning(use.span(), Code.STATEPOINT_STALE_POINTER, message), fixes.of(use));
    }
  }

  private static List<Use> marked(IrFlow flow, StalePointers pointers) {
    List<Use> rejected =
        flow.sites().stream()
            .filter(site -> !pointers.passesOn(site) && !isHarmlessComparison(site, pointers))
            .flatMap(site -> site.uses().stream())
            .filter(use -> pointers.cause(use) != null)
            .toList();
    Set<String> traced = new HashSet<>();
    Set<List<Integer>> phiEdges = new HashSet<>();
    return Reach.from(
            rejected, use -> traced.add(use.name()) ? pointers.staleInputs(use.name()) : List.of())
        .stream()
        .filter(use -> pointers.mover(use) != null)
        .sorted(Comparator.comparingInt(use -> use.span().start()))
        // A phi repeats its entry for each case of a switch that leads to it.
        .filter(
            use ->
                use.site().opcode() != Opcode.PHI
                    || phiEdges.add(List.of(use.site().position(), flow.incomingBlock(use))))
        .toList();
  }

  /**
   * Moving objects changes neither whether two old addresses are equal, nor whether one is null.
   */
  private static boolean isHarmlessComparison(Site site, StalePointers pointers) {
    if (site.opcode() != Opcode.ICMP) {
      return false;
    }
    Use left = Binary.of(site).left();
    Use right = Binary.of(site).right();
    return toleratesStale(left, right, pointers) && toleratesStale(right, left, pointers);
  }

  private static boolean toleratesStale(Use one, Use other, StalePointers pointers) {
    if (pointers.cause(one) == null || pointers.countsAsNull(other)) {
      return true;
    }
    return pointers.cause(other) != null
        && !pointers.isMixed(one.operand())
        && !pointers.isMixed(other.operand());
  }
}
