package mirls.passes.verify.ir;

/** Several rules answer with what they expected, or with the empty string if all is well. */
final class Unmet {
  private Unmet() {}

  static String unless(boolean holds, String expected) {
    return holds ? "" : expected;
  }
}
