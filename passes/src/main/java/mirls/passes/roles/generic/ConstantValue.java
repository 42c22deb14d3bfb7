package mirls.passes.roles.generic;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.ir.Type;
import mirls.grammar.mir.MachineOperand.TypedConstant;
import mirls.passes.glossary.HexFloat;

/** Gives the operand of G_CONSTANT or G_FCONSTANT in the notation that the line does not use. */
final class ConstantValue {
  private static final Pattern INTEGER = Pattern.compile("i([1-9]\\d{0,2}) (-?\\d{1,80})");
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d*([eE][-+]?\\d+)?");

  private ConstantValue() {}

  static Optional<String> describe(TypedConstant constant) {
    Matcher integer = INTEGER.matcher(constant.type() + " " + constant.literal());
    if (integer.matches()) {
      BigInteger modulus = BigInteger.ONE.shiftLeft(Integer.parseInt(integer.group(1)));
      BigInteger value = new BigInteger(integer.group(2));
      BigInteger unsigned = value.mod(modulus);
      String hexadecimal = "0x" + unsigned.toString(16);
      return Optional.of(
          value.signum() < 0 ? hexadecimal + " (" + unsigned + " if unsigned)" : hexadecimal);
    } else if (DECIMAL.matcher(constant.literal()).matches()) {
      return toBits(constant.type(), Double.parseDouble(constant.literal()));
    }
    return Stream.of(Type.Simple.values())
        .filter(type -> type.toString().equals(constant.type()))
        .findFirst()
        .flatMap(type -> HexFloat.value(constant.literal(), type));
  }

  private static Optional<String> toBits(String type, double value) {
    return switch (type) {
      case "float" -> Optional.of("the bits 0x%08x".formatted(Float.floatToIntBits((float) value)));
      case "double" -> Optional.of("the bits 0x%016x".formatted(Double.doubleToLongBits(value)));
      default -> Optional.empty();
    };
  }
}
