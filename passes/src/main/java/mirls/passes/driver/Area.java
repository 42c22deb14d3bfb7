package mirls.passes.driver;

import java.util.List;
import mirls.passes.check.Assist;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.scope.Scope;

/** All that one area contributes for one language. */
public interface Area<S extends Scope, R extends Rules<S>> {
  /** Lists its rules, in the order of blame. */
  default void addRules(R rules) {}

  default List<Assist<S>> assists() {
    return List.of();
  }

  default List<Note<S>> notes() {
    return List.of();
  }

  default List<Pass<S>> passes() {
    return List.of();
  }
}
