package mirls.passes.release;

/**
 * The major version of LLVM that a file is for, and how that is known.
 *
 * @param reason completes "LLVM 19, ..." for the user, as in "which mirls.llvmVersion names"
 */
public record Release(int major, Source source, String reason) {
  /** In the order in which they count. */
  public enum Source {
    SETTING,
    TOOLCHAIN,
    CHECKOUT,
    PRODUCER,
    SYNTAX,
    /** Nothing tells, so it is the version of the tables. */
    DEFAULT
  }

  /** As messages name it. */
  public String label() {
    return "LLVM " + major;
  }
}
