package mirls.passes.verify.ir.values;

/** Several rules answer with what they expected, or with the empty string if all is well. */
public final class Unmet {
  private Unmet() {}

  public static String unless(boolean holds, String expected) {
    return holds ? "" : expected;
  }
}
