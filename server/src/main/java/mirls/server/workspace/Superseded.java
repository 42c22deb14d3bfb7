package mirls.server.workspace;

/** The version of a document that was asked about has been edited or closed since. */
public final class Superseded extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Superseded() {
    super("the document has changed", null, false, false);
  }
}
