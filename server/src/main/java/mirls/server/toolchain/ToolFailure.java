package mirls.server.toolchain;

/** Says, in words for the user, why their LLVM gave no answer about a file. */
public final class ToolFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean concernsTheFile;

  public ToolFailure(String message) {
    this(message, true);
  }

  ToolFailure(String message, boolean concernsTheFile) {
    super(message);
    this.concernsTheFile = concernsTheFile;
  }

  /** False if any other file would fare the same. */
  public boolean concernsTheFile() {
    return concernsTheFile;
  }
}
