package mirls.passes.verify;

import java.util.HashSet;
import java.util.Set;
import mirls.passes.check.Check;
import mirls.passes.scope.Scope;

/** One slip in a statement often breaks several rules; only the first is reported. */
public final class OncePerStatement {
  private final Set<Integer> blamed = new HashSet<>();

  private OncePerStatement() {}

  public static <S extends Scope> Check<S> filter(Check<S> check) {
    return (scope, findings) ->
        check.check(
            scope,
            (diagnostic, fixes) -> {
              int statement = scope.startOfStatementAt(diagnostic.span().start());
              if (scope
                  .derived(OncePerStatement.class, OncePerStatement::new)
                  .blamed
                  .add(statement)) {
                findings.add(diagnostic, fixes);
              }
            });
  }
}
