package mirls.passes.statepoint.pointers;

/** Ends a repair that meets something which IR cannot relocate, or another fault. */
final class Unrepairable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unrepairable(String why) {
    super(why, null, false, false);
  }
}
