package mirls.passes.verify.ir.values;

import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.syntax.Forms;
import mirls.passes.types.Types;

/** Knows which floating-point literals a type takes: up to LLVM 22, none is rounded. */
final class FloatLiterals {
  private static final Map<Character, Type> PREFIXES =
      Map.of(
          'H',
          Type.Simple.HALF,
          'R',
          Type.Simple.BFLOAT,
          'K',
          Type.Simple.X86_FP80,
          'L',
          Type.Simple.FP128,
          'M',
          Type.Simple.PPC_FP128);
  private static final int DOUBLE_DIGITS = 16;

  private FloatLiterals() {}

  /** What the literal is instead, if it does not fit. */
  static Optional<String> misfit(String literal, Type type, int release) {
    if (!Types.isFloat(type)) {
      return Optional.of("a floating-point number");
    }
    if (literal.startsWith("f0x")) {
      int bits = 4 * (literal.length() - "f0x".length());
      return bits == ((Type.Simple) type).floatBits()
          ? Optional.empty()
          : Optional.of("a pattern of " + bits + " bits");
    }
    boolean hexadecimal = literal.startsWith("0x");
    if (Value.Real.isLaterSpelling(literal)
        || (!hexadecimal && release >= Forms.FLOAT_LITERAL.first())) {
      return Optional.empty();
    }
    Type prefixed = hexadecimal ? PREFIXES.get(literal.charAt(2)) : null;
    if (prefixed != null) {
      return prefixed == type ? Optional.empty() : Optional.of("the bits of a " + prefixed);
    }
    if (((Type.Simple) type).floatBits() > Double.SIZE) {
      return Optional.of("a double: this type is written in its own hexadecimal form");
    }
    if (hexadecimal && literal.length() > 2 + DOUBLE_DIGITS) {
      return Optional.empty();
    }
    if (hexadecimal
        && losesPayload(Long.parseUnsignedLong(literal.substring(2), 16), (Type.Simple) type)) {
      return Optional.of("a NaN with more bits than it can hold");
    }
    double value =
        hexadecimal
            ? Double.longBitsToDouble(Long.parseUnsignedLong(literal.substring(2), 16))
            : Double.parseDouble(literal);
    return isExact(value, (Type.Simple) type)
        ? Optional.empty()
        : Optional.of("a number that it cannot hold exactly; write its nearest in hexadecimal");
  }

  private static boolean losesPayload(long bits, Type.Simple type) {
    return Double.isNaN(Double.longBitsToDouble(bits))
        && Long.numberOfTrailingZeros(bits) < fractionBits(Type.Simple.DOUBLE) - fractionBits(type);
  }

  private static int fractionBits(Type.Simple type) {
    return switch (type) {
      case DOUBLE -> 52;
      case FLOAT -> 23;
      case HALF -> 10;
      default -> 7;
    };
  }

  private static boolean isExact(double value, Type.Simple type) {
    if (!Double.isFinite(value) || value == 0 || type == Type.Simple.DOUBLE) {
      return true;
    }
    int fractionBits = fractionBits(type);
    int largestExponent = type == Type.Simple.HALF ? 15 : 127;
    int exponent = Math.max(Math.getExponent(value), 1 - largestExponent);
    double units = Math.scalb(value, fractionBits - exponent);
    return exponent <= largestExponent && units == Math.rint(units);
  }
}
