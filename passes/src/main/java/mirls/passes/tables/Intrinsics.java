package mirls.passes.tables;

import java.util.Optional;

/** The intrinsics of LLVM 22, of all targets. Names are without the {@code @}. */
public final class Intrinsics {
  private static final Table TABLE = new Table("intrinsics");
  private static final Catalog<Intrinsic> ALL =
      new Catalog<>(TABLE, "intrinsic", (name, row) -> Intrinsic.read(TABLE, name, row));

  private Intrinsics() {}

  /** By base name, such as {@code llvm.memcpy}. */
  public static Catalog<Intrinsic> all() {
    return ALL;
  }

  /** The intrinsic that a function such as {@code llvm.memcpy.p0.p0.i64} is, if any. */
  public static Optional<Intrinsic> lookup(String name) {
    if (!name.startsWith("llvm.")) {
      return Optional.empty();
    }
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      Optional<Intrinsic> found = ALL.find(name.substring(0, end));
      if (found.isPresent()) {
        return end == name.length() ? found : found.filter(Intrinsic::isOverloaded);
      }
    }
    return Optional.empty();
  }
}
