package mirls.passes.tables;

import java.util.Optional;

/** One LLVM's facts about its backends and intrinsics. It is immutable: any thread may use it. */
public final class LlvmTables {
  public static final LlvmTables BUNDLED = new LlvmTables();

  private LlvmTables() {}

  /** Has only the opcodes that all targets share: COPY, PHI, STATEPOINT, G_ADD and their like. */
  public Target generic() {
    return Target.generic();
  }

  /** By base name, such as {@code llvm.memcpy}. */
  public Catalog<Intrinsic> intrinsics() {
    return Intrinsics.all();
  }

  /** The intrinsic that a function such as {@code llvm.memcpy.p0.p0.i64} is, if any. */
  public Optional<Intrinsic> intrinsic(String name) {
    return Intrinsics.lookup(name);
  }

  /** As messages name it. */
  @Override
  public String toString() {
    return "LLVM 22";
  }
}
