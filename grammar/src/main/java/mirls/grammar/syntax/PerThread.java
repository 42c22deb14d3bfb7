package mirls.grammar.syntax;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gives each thread its own copy of something. Unlike with a {@link ThreadLocal}, the copies go
 * when this does, and not when their threads end.
 */
public final class PerThread<T> {
  private final Map<Thread, T> copies = new ConcurrentHashMap<>();
  private final Function<Thread, T> make;

  public PerThread(Supplier<T> make) {
    this.make = thread -> make.get();
  }

  public T get() {
    T copy = copies.get(Thread.currentThread());
    return copy != null ? copy : copies.computeIfAbsent(Thread.currentThread(), make);
  }
}
