package mirls.passes.flow;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The convergence tokens that may still be used at a point, as a stack. Stacks share their tails.
 */
public final class OpenTokens<T> {
  private final @Nullable T innermost;
  private final OpenTokens<T> outer;
  private final int depth;

  /** None is open. */
  public OpenTokens() {
    innermost = null;
    outer = this;
    depth = 0;
  }

  private OpenTokens(T innermost, OpenTokens<T> outer) {
    this.innermost = innermost;
    this.outer = outer;
    this.depth = outer.depth + 1;
  }

  public OpenTokens<T> opening(T token) {
    return new OpenTokens<>(token, this);
  }

  /** A use ends the regions that were opened within its token's. Empty if that one is not open. */
  public Optional<OpenTokens<T>> using(T token) {
    OpenTokens<T> open = this;
    while (open.depth > 0 && !token.equals(open.innermost)) {
      open = open.outer;
    }
    return open.depth > 0 ? Optional.of(open) : Optional.empty();
  }

  /** Those that are open on both of two paths. */
  public OpenTokens<T> sharedWith(OpenTokens<T> other) {
    OpenTokens<T> left = this;
    OpenTokens<T> right = other;
    while (left.depth > 0 && !left.equals(right)) {
      if (left.depth > right.depth) {
        left = left.outer;
      } else {
        right = right.outer;
      }
    }
    return left;
  }
}
