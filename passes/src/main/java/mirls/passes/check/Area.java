package mirls.passes.check;

import java.util.List;
import mirls.passes.scope.Scope;

/** All that one area contributes for one language. */
public interface Area<S extends Scope> {
  /** Checks in the order of blame: a statement gets only the first of their findings. */
  default List<Check<S>> rules() {
    return List.of();
  }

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
