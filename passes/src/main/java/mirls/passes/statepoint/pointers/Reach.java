package mirls.passes.statepoint.pointers;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A search that needs no stack, so that no function is too long for it. */
final class Reach {
  private Reach() {}

  /** The starts and all that the steps lead to, nearest first. */
  static <T> Set<T> from(Collection<T> starts, Function<T, List<T>> steps) {
    Set<T> reached = new LinkedHashSet<>(starts);
    Deque<T> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      for (T next : steps.apply(open.poll())) {
        if (reached.add(next)) {
          open.add(next);
        }
      }
    }
    return reached;
  }
}
