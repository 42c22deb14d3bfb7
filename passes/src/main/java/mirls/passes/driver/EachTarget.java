package mirls.passes.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Subtarget;

/** Tries a rule on the target of each RUN line, and makes one finding of what they say. */
record EachTarget(MirRules.TargetCheck rule) implements Check<MirScope, MachineSite> {
  private record Refusal(Subtarget subtarget, Diagnostic diagnostic, List<Fix> fixes) {}

  @Override
  public void check(MirScope scope, MachineSite site, Findings findings) {
    if (scope.subtargets().size() == 1) {
      rule.check(scope, site, scope.subtargets().get(0), findings);
      return;
    }
    List<Refusal> refusals = new ArrayList<>(0);
    for (Subtarget subtarget : scope.subtargets()) {
      // The instruction was read with the opcodes of the first RUN line's backend.
      if (subtarget.target() == scope.target()) {
        rule.check(
            scope,
            site,
            subtarget,
            (diagnostic, fixes) -> refusals.add(new Refusal(subtarget, diagnostic, fixes)));
      }
    }
    if (!refusals.isEmpty()) {
      report(refusals, scope.subtargets(), findings);
    }
  }

  private static void report(List<Refusal> refusals, List<Subtarget> all, Findings findings) {
    Map<Span, List<Refusal>> byPlace =
        refusals.stream()
            .collect(
                Collectors.groupingBy(
                    it -> it.diagnostic.span(), LinkedHashMap::new, Collectors.toList()));
    List<Refusal> agreed =
        byPlace.values().stream()
            .filter(it -> it.size() == all.size())
            .findFirst()
            .orElse(byPlace.values().iterator().next());
    Refusal first = agreed.get(0);
    Diagnostic found = first.diagnostic;
    boolean allRefuse = refusals.stream().map(Refusal::subtarget).toList().containsAll(all);
    String labels =
        agreed.stream()
            .map(it -> it.subtarget.label())
            .distinct()
            .collect(Collectors.joining(", "));
    findings.add(
        new Diagnostic(
            found.span(),
            allRefuse ? found.severity() : Severity.WARNING,
            found.code(),
            (agreed.size() < all.size() ? "on " + labels + ": " : "") + found.message()),
        first.fixes);
  }
}
