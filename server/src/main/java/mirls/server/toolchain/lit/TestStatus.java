package mirls.server.toolchain.lit;

import java.util.Locale;

/** How a test ended, in lit's words. */
public enum TestStatus {
  PASS(false),
  /** It failed, as its XFAIL line says. */
  XFAIL(false),
  /** It was not run, for its REQUIRES or UNSUPPORTED line or its folder's configuration. */
  UNSUPPORTED(false),
  FAIL(true),
  /** It passed, against its XFAIL line. */
  XPASS(true),
  /** lit cannot make a script of it. */
  UNRESOLVED(true),
  TIMEOUT(true);

  private final boolean isFailure;

  TestStatus(boolean isFailure) {
    this.isFailure = isFailure;
  }

  static TestStatus ofCode(String code) {
    return switch (code) {
      case "PASS", "FLAKYPASS" -> PASS;
      case "XFAIL" -> XFAIL;
      case "UNSUPPORTED" -> UNSUPPORTED;
      case "FAIL" -> FAIL;
      case "XPASS" -> XPASS;
      case "TIMEOUT" -> TIMEOUT;
      default -> UNRESOLVED;
    };
  }

  public boolean isFailure() {
    return isFailure;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
