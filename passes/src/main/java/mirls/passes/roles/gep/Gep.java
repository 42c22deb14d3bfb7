package mirls.passes.roles.gep;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * A {@code getelementptr}, decoded index by index up to the first that is wrong.
 *
 * @param steps one for each sound index, so step N belongs to operand N + 1
 */
public record Gep(Operation operation, List<Step> steps, @Nullable Fault fault) {
  public enum Kind {
    /** The first index steps over whole values of the source type. */
    STRIDE,
    ELEMENT,
    FIELD
  }

  /**
   * What one index does.
   *
   * @param bytes the stride, or a field's offset in its struct; absent if the size is unknown
   * @param constant the index, if it is the same constant in all lanes
   */
  public record Step(
      int operand,
      Kind kind,
      Type container,
      Type reached,
      OptionalLong bytes,
      boolean scalable,
      Optional<BigInteger> constant) {}

  /** The operand is -1 if the source type is to blame. */
  public record Fault(Problem problem, int operand, String message) {}

  public enum Problem {
    BASE,
    UNSIZED,
    INDEX_TYPE,
    LANES,
    STRUCT_INDEX,
    SCALAR
  }

  public static Gep decode(Operation operation, Types types) {
    return new GepReader(operation, types).read();
  }

  public static Operand base(Operation gep) {
    return gep.operands().get(0);
  }

  public static Use base(Site gep) {
    return new Use(gep, 0);
  }

  public static List<Operand> indices(Operation gep) {
    return gep.operands().subList(1, gep.operands().size());
  }

  public static boolean isIndex(int operand) {
    return operand > 0;
  }

  /** Whether an operand and all before it were decoded. */
  public boolean isSoundUpTo(int operand) {
    return operand <= steps.size() && (fault == null || operand < fault.operand);
  }

  /** Whether an operand selects a field, and so must be a constant. */
  public boolean selectsField(int operand) {
    return operand >= 1 && operand <= steps.size() && steps.get(operand - 1).kind == Kind.FIELD;
  }

  /** The first operand that selects a field; past the last operand if none does. */
  public int firstField() {
    return IntStream.rangeClosed(1, steps.size())
        .filter(this::selectsField)
        .findFirst()
        .orElse(operation.operands().size());
  }

  public boolean isLast(int operand) {
    return operand == operation.operands().size() - 1;
  }
}
