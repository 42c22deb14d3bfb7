package mirls.server.toolchain;

/** Says, in words for the user, why their LLVM gave no answer about a file. */
public sealed class ToolFailure extends RuntimeException permits Launch.Overdue {
  private static final long serialVersionUID = 1;

  private final boolean concernsTheFile;

  public ToolFailure(String message) {
    this(message, true);
  }

  ToolFailure(String message, boolean concernsTheFile) {
    super(message);
    this.concernsTheFile = concernsTheFile;
  }

  /** One that any other file would meet too. */
  public static ToolFailure ofSetup(String message) {
    return new ToolFailure(message, false);
  }

  /** False if any other file would fare the same. */
  public boolean concernsTheFile() {
    return concernsTheFile;
  }
}
