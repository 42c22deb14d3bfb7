package mirls.grammar.text;

import java.util.List;
import java.util.function.Function;

/** Runs independent jobs. The server's version is parallel and ends cancelled work. */
public interface Workers {
  /** Does everything on the calling thread. */
  Workers INLINE =
      new Workers() {
        @Override
        public <T, R> List<R> map(List<T> items, Function<T, R> job) {
          return items.stream().map(job).toList();
        }

        @Override
        public void checkCancelled() {}
      };

  /** The results, in the order of the items. A job may itself call this. */
  <T, R> List<R> map(List<T> items, Function<T, R> job);

  /** For long work that nobody waits for: pauses while someone waits for something else. */
  default void giveWay() {}

  /**
   * Throws {@link java.util.concurrent.CancellationException} if the result is no longer wanted.
   */
  void checkCancelled();
}
