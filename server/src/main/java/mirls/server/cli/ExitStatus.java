package mirls.server.cli;

/** What the process ends with; of two statuses, the higher wins. */
final class ExitStatus {
  static final int OK = 0;
  static final int INPUT_HAS_ERRORS = 1;
  static final int FAILED = 2;

  private ExitStatus() {}
}
