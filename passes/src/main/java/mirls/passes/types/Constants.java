package mirls.passes.types;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;

/** Reads constants. */
public final class Constants {
  private Constants() {}

  /** Anything but a local, inline assembly or metadata. */
  public static boolean isConstant(Value value) {
    return !(value instanceof Value.Local
        || value instanceof Value.InlineAsm
        || value instanceof Value.OfMetadata);
  }

  public static boolean is(Value value, Value.Special.Kind kind) {
    return value instanceof Value.Special special && special.kind() == kind;
  }

  public static boolean isUndefined(Value value) {
    return is(value, Value.Special.Kind.UNDEF) || is(value, Value.Special.Kind.POISON);
  }

  /** The signed value of a scalar integer constant. */
  public static Optional<BigInteger> integer(Operand operand) {
    if (!(operand.type() instanceof Type.Int type)) {
      return Optional.empty();
    }
    if (operand.value() instanceof Value.Int literal) {
      return Optional.of(literal.signed(type.bits()));
    }
    return is(operand.value(), Value.Special.Kind.ZEROINITIALIZER)
        ? Optional.of(BigInteger.ZERO)
        : Optional.empty();
  }

  /** The same, or the value that all lanes of a vector have. */
  public static Optional<BigInteger> uniform(Operand operand) {
    if (!(operand.type() instanceof Type.Vector)) {
      return integer(operand);
    }
    if (is(operand.value(), Value.Special.Kind.ZEROINITIALIZER)) {
      return Optional.of(BigInteger.ZERO);
    }
    if (!(operand.value() instanceof Value.Aggregate lanes)) {
      return Optional.empty();
    }
    List<Optional<BigInteger>> values =
        lanes.elements().stream().map(Constants::integer).distinct().toList();
    return values.size() == 1 ? values.get(0) : Optional.empty();
  }

  /** Whether two values cannot be the same, whatever LLVM folds them to. */
  public static boolean surelyDiffer(Operand one, Operand other) {
    String first = identity(one);
    String second = identity(other);
    boolean hasLocal = one.value() instanceof Value.Local || other.value() instanceof Value.Local;
    return !first.equals(second) && (hasLocal || !(first.isEmpty() || second.isEmpty()));
  }

  /** Empty where a value has several spellings. */
  private static String identity(Operand operand) {
    Value value = operand.value();
    if (value instanceof Value.Local it) {
      return it.name();
    } else if (value instanceof Value.Global it) {
      return it.name();
    } else if (value instanceof Value.Special it && isUndefined(it)) {
      return it.kind().name();
    }
    return is(value, Value.Special.Kind.NULL)
        ? "0"
        : integer(operand).map(BigInteger::toString).orElse("");
  }

  /** The value without the casts, and the GEPs by zero, that leave its address as it is. */
  public static Value withoutCasts(Value value) {
    if (value instanceof Value.Expression it
        && (it.opcode() == Opcode.BITCAST
            || it.opcode() == Opcode.ADDRSPACECAST
            || it.opcode() == Opcode.GETELEMENTPTR)
        && it.operands().stream()
            .skip(1)
            .allMatch(index -> integer(index).filter(BigInteger.ZERO::equals).isPresent())) {
      return withoutCasts(it.operands().get(0).value());
    }
    return value;
  }

  /** A number cut to a width, and read as signed. */
  public static BigInteger wrap(BigInteger value, int bits) {
    return new Value.Int(0, 0, value, false).signed(bits);
  }
}
