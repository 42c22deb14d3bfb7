package mirls.passes.scope;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to ask computes, while others wait. A failure is not kept. */
public final class Lazy<T> {
  private volatile @Nullable T value;

  public T get(Supplier<T> compute) {
    T known = value;
    return known != null ? known : computeOnce(compute);
  }

  @Nullable T known() {
    return value;
  }

  /** The same with a function that captures nothing, which spares a frequent caller its making. */
  public <A> T get(A argument, Function<A, T> compute) {
    T known = value;
    return known != null ? known : computeOnce(() -> compute.apply(argument));
  }

  private synchronized T computeOnce(Supplier<T> compute) {
    T known = value;
    if (known == null) {
      known = compute.get();
      value = known;
    }
    return known;
  }
}
