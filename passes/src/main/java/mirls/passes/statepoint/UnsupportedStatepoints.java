package mirls.passes.statepoint;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Warns of a statepoint that LLVM loads, but that makes llc abort. */
final class UnsupportedStatepoints {
  private static final Set<String> WITH_STATEPOINTS =
      Set.of("X86", "AArch64", "RISCV", "LoongArch");
  private static final Set<String> WITH_TRANSITIONS = Set.of("X86");

  private UnsupportedStatepoints() {}

  static void check(IrScope scope, Site site, Findings findings) {
    GcStatepoint statepoint = GcStatepoint.at(site).filter(GcStatepoint::hasAllFields).orElse(null);
    if (statepoint == null) {
      return;
    }
    List<String> backends =
        scope.subtargets().stream().map(it -> it.target().name()).distinct().toList();
    String cannot = "llc aborts here: for " + Wording.oneOf(backends) + ", it cannot compile ";
    if (!backends.isEmpty() && Collections.disjoint(backends, WITH_STATEPOINTS)) {
      if (scope.blamed().add("backend")) {
        findings.warning(
            site.span(statepoint.call().callee()),
            Code.STATEPOINT_UNSUPPORTED,
            cannot + "a statepoint");
      }
    } else if (!backends.isEmpty()
        && Collections.disjoint(backends, WITH_TRANSITIONS)
        && hasTransition(statepoint)) {
      findings.warning(
          site.span(statepoint.operand(GcStatepoint.Field.FLAGS).value()),
          Code.STATEPOINT_UNSUPPORTED,
          cannot + "the GC transition that the flag 1 asks for");
    }
    statepoint.call().bundle("deopt").stream()
        .flatMap(it -> it.operands().stream())
        .filter(it -> Types.isScalable(it.type()) && !Constants.isUndefined(it.value()))
        .forEach(
            it ->
                findings.warning(
                    site.span(it),
                    Code.STATEPOINT_UNSUPPORTED,
                    "llc aborts here: a stack map cannot describe a scalable value"));
  }

  /** Flags beyond the two that are defined are a fault of their own. */
  private static boolean hasTransition(GcStatepoint statepoint) {
    return statepoint
        .valueOf(GcStatepoint.Field.FLAGS)
        .filter(flags -> flags.testBit(0) && flags.signum() > 0 && flags.bitLength() <= 2)
        .isPresent();
  }
}
