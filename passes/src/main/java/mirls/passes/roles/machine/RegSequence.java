package mirls.passes.roles.machine;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import org.jspecify.annotations.Nullable;

/**
 * The explicit operands of a REG_SEQUENCE: its result, then each value with the place that it takes
 * there.
 *
 * @param <T> an operand as it is written, or as a pass holds it
 */
public record RegSequence<T>(List<T> operands) {
  /** The place is a subregister index, and null where the operands end early. */
  public record Part<T>(T value, @Nullable T place) {}

  public static RegSequence<MachineOperand> of(MachineInstruction instruction) {
    return new RegSequence<>(instruction.operands().subList(0, instruction.explicitCount()));
  }

  /** Lays out a new one, with a place for each value. */
  public static <T> RegSequence<T> of(T result, List<T> values, List<T> places) {
    List<T> operands = new ArrayList<>(List.of(result));
    for (int part = 0; part < values.size(); part++) {
      operands.add(values.get(part));
      operands.add(places.get(part));
    }
    return new RegSequence<>(operands);
  }

  public static boolean isPlace(int index) {
    return index > 0 && index % 2 == 0;
  }

  public @Nullable T result() {
    return operands.isEmpty() ? null : operands.get(0);
  }

  public List<Part<T>> parts() {
    List<Part<T>> parts = new ArrayList<>();
    for (int index = 1; index < operands.size(); index += 2) {
      parts.add(new Part<>(operands.get(index), placeOf(index)));
    }
    return parts;
  }

  public List<T> values() {
    return parts().stream().map(Part::value).toList();
  }

  /** The place of the value at an index. */
  public @Nullable T placeOf(int index) {
    return index + 1 < operands.size() ? operands.get(index + 1) : null;
  }
}
