package mirls.passes.check;

import java.util.List;
import mirls.passes.scope.Scope;

/** All that one area contributes for one language. */
public interface Area<S extends Scope> {
  default List<Check<S>> checks() {
    return List.of();
  }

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
