package mirls.passes.check;

/** Says, in words for the user, why a pass cannot run on a file. */
public final class PassRefusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PassRefusal(String reason) {
    super(reason);
  }
}
