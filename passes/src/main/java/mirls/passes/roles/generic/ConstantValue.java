package mirls.passes.roles.generic;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand.TypedConstant;

/** Gives the operand of G_CONSTANT or G_FCONSTANT in the notation that the line does not use. */
final class ConstantValue {
  private static final Pattern INTEGER = Pattern.compile("i([1-9]\\d{0,2}) (-?\\d{1,80})");
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d*([eE][-+]?\\d+)?");
  private static final Pattern BITS = Pattern.compile("0x([HR]\\p{XDigit}{4}|\\p{XDigit}{1,16})");

  private ConstantValue() {}

  static Optional<String> describe(TypedConstant constant) {
    Matcher integer = INTEGER.matcher(constant.type() + " " + constant.literal());
    Matcher bits = BITS.matcher(constant.literal());
    if (integer.matches()) {
      BigInteger modulus = BigInteger.ONE.shiftLeft(Integer.parseInt(integer.group(1)));
      BigInteger value = new BigInteger(integer.group(2));
      BigInteger unsigned = value.mod(modulus);
      String hexadecimal = "0x" + unsigned.toString(16);
      return Optional.of(
          value.signum() < 0 ? hexadecimal + " (" + unsigned + " if unsigned)" : hexadecimal);
    } else if (!constant.isInteger() && bits.matches()) {
      return Optional.of(fromBits(constant.type(), bits.group(1)));
    }
    return DECIMAL.matcher(constant.literal()).matches()
        ? toBits(constant.type(), Double.parseDouble(constant.literal()))
        : Optional.empty();
  }

  /** Without a letter, the digits are those of a double, whatever the type. */
  private static String fromBits(String type, String digits) {
    if (digits.startsWith("H") || digits.startsWith("R")) {
      int bits = Integer.parseInt(digits.substring(1), 16);
      return Float.toString(digits.startsWith("H") ? half(bits) : Float.intBitsToFloat(bits << 16));
    }
    double value = Double.longBitsToDouble(Long.parseUnsignedLong(digits, 16));
    return type.equals("float") ? Float.toString((float) value) : Double.toString(value);
  }

  private static float half(int bits) {
    int exponent = bits >> 10 & 31;
    int fraction = bits & 1023;
    float size =
        switch (exponent) {
          case 0 -> Math.scalb((float) fraction, -24);
          case 31 -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
          default -> Math.scalb((float) (1024 + fraction), exponent - 25);
        };
    return bits >> 15 == 0 ? size : -size;
  }

  private static Optional<String> toBits(String type, double value) {
    return switch (type) {
      case "float" -> Optional.of("the bits 0x%08x".formatted(Float.floatToIntBits((float) value)));
      case "double" -> Optional.of("the bits 0x%016x".formatted(Double.doubleToLongBits(value)));
      default -> Optional.empty();
    };
  }
}
