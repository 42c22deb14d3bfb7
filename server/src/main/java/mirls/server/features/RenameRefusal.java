package mirls.server.features;

/** Says, in words for the user, why a rename would break the file. */
public final class RenameRefusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RenameRefusal(String reason) {
    super(reason);
  }
}
