package mirls.grammar.syntax;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each thread its own copy of something. Threads hold their copies only weakly, so these go
 * when this does, and do not keep an old version of a text alive.
 */
public final class PerThread<T> {
  private final List<T> copies = Collections.synchronizedList(new ArrayList<>());

  @SuppressWarnings("ThreadLocalUsage") // Each instance has copies of its own.
  private final ThreadLocal<@Nullable WeakReference<T>> own = new ThreadLocal<>();

  private final Supplier<T> make;

  public PerThread(Supplier<T> make) {
    this.make = make;
  }

  public T get() {
    WeakReference<T> reference = own.get();
    T copy = reference == null ? null : reference.get();
    if (copy == null) {
      copy = make.get();
      copies.add(copy);
      own.set(new WeakReference<>(copy));
    }
    return copy;
  }
}
