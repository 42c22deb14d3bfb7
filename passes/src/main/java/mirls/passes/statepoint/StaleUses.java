package mirls.passes.statepoint;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;
import mirls.passes.statepoint.PointerOrigins.Origin;

/**
 * Marks the use of a gc pointer that a statepoint may have moved.
 *
 * <pre>
 * before: %new = gc.relocate(%tok, 0, 0);  ret ptr addrspace(1) %obj
 * after:  %new = gc.relocate(%tok, 0, 0);  ret ptr addrspace(1) %new
 * </pre>
 */
final class StaleUses {
  private StaleUses() {}

  static void check(IrScope scope, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.hasSoundGraph()) {
      return;
    }
    StalePointers pointers = new StalePointers(scope);
    for (Site site : flow.sites()) {
      if (pointers.passesOn(site) || isHarmlessComparison(site, pointers)) {
        continue;
      }
      for (int index = 0; index < site.instruction().operands().size(); index++) {
        Use use = new Use(site, index);
        Site cause = pointers.cause(use);
        if (cause != null && use.operand().value() instanceof Value.Local value) {
          findings.add(
              Diagnostic.warning(
                  use.span(), "statepoint.stale-pointer", message(value.name(), cause, pointers)),
              UseRelocated.fixes(scope, pointers, use));
        }
      }
    }
  }

  private static String message(String name, Site cause, StalePointers pointers) {
    String moved =
        pointers.isBornStale(name) ? "the pointer that it is derived from" : "its object";
    return name + " is stale: the statepoint " + cause.name() + " may have moved " + moved;
  }

  /**
   * Moving objects changes neither whether two old addresses are equal, nor whether one is null.
   */
  private static boolean isHarmlessComparison(Site site, StalePointers pointers) {
    if (site.opcode() != Opcode.ICMP) {
      return false;
    }
    Use left = new Use(site, 0);
    Use right = new Use(site, 1);
    return toleratesStale(left, right, pointers) && toleratesStale(right, left, pointers);
  }

  private static boolean toleratesStale(Use one, Use other, StalePointers pointers) {
    if (pointers.cause(one) == null || pointers.origin(other.operand()) == Origin.NULL) {
      return true;
    }
    return pointers.cause(other) != null
        && !pointers.isMixed(one.operand())
        && !pointers.isMixed(other.operand());
  }
}
