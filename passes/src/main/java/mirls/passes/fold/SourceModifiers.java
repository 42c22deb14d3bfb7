package mirls.passes.fold;

import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;

/** Puts the bits of a {@code srcN_modifiers} operand into words. */
final class SourceModifiers {
  private static final int NEGATE = 1;

  /** In a packed instruction it negates the high lane instead. */
  private static final int ABSOLUTE = 2;

  private static final int SELECT_HIGH = 4;

  /** Outside packed instructions it is the selection for the result, kept with src0. */
  private static final int SECOND_SELECT_HIGH = 8;

  private static final int SIGN_EXTEND = 16;

  private SourceModifiers() {}

  static String describe(Shape shape, String source, long bits) {
    if (shape.name().contains("_MIX")) {
      String read =
          (bits & SECOND_SELECT_HIGH) == 0
              ? "a float"
              : "the 16-bit float in its " + half(bits, SELECT_HIGH);
      return "reads " + signed(source, bits) + " as " + read;
    }
    if (shape.is(AmdgpuOpcodes.Kind.VOP3P)) {
      return "the low lane reads "
          + lane(source, bits, SELECT_HIGH, NEGATE)
          + ", and the high lane "
          + lane(source, bits, SECOND_SELECT_HIGH, ABSOLUTE);
    }
    if (bits == 0) {
      return "reads " + source + " as it is";
    }
    return "reads "
        + signed(source, bits)
        + ((bits & SELECT_HIGH) != 0 ? ", from its high half" : "")
        + ((bits & SIGN_EXTEND) != 0 ? ", sign-extended" : "")
        + ((bits & SECOND_SELECT_HIGH) != 0 && source.equals("src0")
            ? "; the result goes to the high half"
            : "");
  }

  private static String signed(String source, long bits) {
    return ((bits & NEGATE) != 0 ? "-" : "")
        + ((bits & ABSOLUTE) != 0 ? "|" + source + "|" : source);
  }

  private static String lane(String source, long bits, int select, int negate) {
    return "the "
        + half(bits, select)
        + " of "
        + source
        + ((bits & negate) != 0 ? ", negated" : "");
  }

  private static String half(long bits, int select) {
    return (bits & select) != 0 ? "high half" : "low half";
  }
}
