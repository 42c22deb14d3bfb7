package mirls.passes.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.Scope;

/** One slip in a statement often breaks several rules; only the first is passed on. */
final class OncePerStatement implements Findings {
  private final Scope scope;
  private final Findings findings;
  private final Set<Integer> blamed = new HashSet<>();

  OncePerStatement(Scope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  @Override
  public void add(Diagnostic diagnostic, List<Fix> fixes) {
    if (blamed.add(scope.startOfStatementAt(diagnostic.span().start()))) {
      findings.add(diagnostic, fixes);
    }
  }
}
