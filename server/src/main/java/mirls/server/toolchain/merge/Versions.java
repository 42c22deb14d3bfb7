package mirls.server.toolchain.merge;

import java.util.function.Function;

/** Something as the user wrote it, and as LLVM prints it before the pass and after. */
record Versions<T>(T user, T before, T after) {
  <R> Versions<R> map(Function<T, R> change) {
    return new Versions<>(change.apply(user), change.apply(before), change.apply(after));
  }
}
