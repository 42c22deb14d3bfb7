package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.grammar.text.Severity;
import mirls.passes.scope.Environment;
import mirls.passes.scope.Reads;
import org.jspecify.annotations.Nullable;

/** The diagnostics of one version of a file, and what the next version may reuse of them. */
public final class Report {
  public static final Report NONE = new Report(List.of(), new IdentityHashMap<>());

  /** The diagnostics count from the unit's origin. */
  record UnitResult(Environment environment, Reads reads, List<Diagnostic> diagnostics) {}

  private final List<Diagnostic> diagnostics;
  private final IdentityHashMap<Node, UnitResult> byUnit;

  Report(List<Diagnostic> found, IdentityHashMap<Node, UnitResult> byUnit) {
    this.diagnostics = limited(found);
    this.byUnit = byUnit;
  }

  /** In source order, and no more than the limit. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  @Nullable UnitResult stillValid(Node unit, ModuleUnits module) {
    UnitResult result = byUnit.get(unit);
    boolean valid =
        result != null
            && result.environment.equals(module.environment())
            && result.reads.holdIn(module.module().ir());
    return valid ? result : null;
  }

  /** The gravest are kept, so hints never crowd out an error; dropping only hints needs no word. */
  private static List<Diagnostic> limited(List<Diagnostic> found) {
    Comparator<Diagnostic> byPlace =
        Comparator.comparingInt(diagnostic -> diagnostic.span().start());
    List<Diagnostic> kept = new ArrayList<>(found);
    if (kept.size() > Limits.DIAGNOSTICS) {
      kept.sort(Comparator.comparing(Diagnostic::severity).thenComparing(byPlace));
      Diagnostic firstDropped = kept.get(Limits.DIAGNOSTICS);
      kept.subList(Limits.DIAGNOSTICS, kept.size()).clear();
      if (firstDropped.severity() != Severity.HINT) {
        kept.add(Limits.tooManyDiagnostics(firstDropped.span()));
      }
    }
    kept.sort(byPlace);
    return List.copyOf(kept);
  }
}
