package mirls.passes.roles.machine;

import java.util.List;
import java.util.Optional;

/**
 * The operands of a COPY, or of a backend's move that is laid out like one.
 *
 * @param <T> an operand as it is written, or as a pass holds it
 */
public record Move<T>(T destination, T source) {
  /** Empty where the operands end early. */
  public static <T> Optional<Move<T>> of(List<T> operands) {
    return operands.size() < 2
        ? Optional.empty()
        : Optional.of(new Move<>(operands.get(0), operands.get(1)));
  }
}
