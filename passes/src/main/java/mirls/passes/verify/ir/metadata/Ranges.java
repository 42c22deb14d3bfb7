package mirls.passes.verify.ir.metadata;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;
import org.jspecify.annotations.Nullable;

/** Checks the pairs of bounds of {@code !range} and its like. */
final class Ranges {
  /** From a signed bound up to, but without, an end that may lie past the type's last value. */
  private record Interval(BigInteger start, BigInteger end) {}

  private Ranges() {}

  /**
   * Compares bounds with each other and with a type.
   *
   * @param type that of the bounds, if it is known
   * @param mayBeFull whether -1 and -1 may stand for all values
   */
  static Optional<String> fault(List<Metadata> bounds, @Nullable Type type, boolean mayBeFull) {
    if (bounds.isEmpty() || bounds.size() % 2 != 0) {
      return Optional.of(
          "expected one or more pairs of bounds, found " + Wording.count(bounds.size(), "element"));
    }
    for (Metadata bound : bounds) {
      if (!MetadataNodes.mayBeInteger(bound)
          || (type != null
              && ((Metadata.OfValue) bound).operand().type() instanceof Type.Int found
              && !found.equals(type))) {
        return Optional.of(
            "expected "
                + (type == null ? "an integer" : "a constant of the type " + type)
                + " as a bound, found "
                + MetadataNodes.describe(bound));
      }
    }
    List<BigInteger> values =
        bounds.stream().flatMap(it -> MetadataNodes.integer(it).stream()).toList();
    return values.size() == bounds.size()
            && ((Metadata.OfValue) bounds.get(0)).operand().type() instanceof Type.Int first
        ? inOrder(values, BigInteger.ONE.shiftLeft(first.bits()), mayBeFull)
        : Optional.empty();
  }

  private static Optional<String> inOrder(
      List<BigInteger> values, BigInteger modulus, boolean mayBeFull) {
    Interval previous = null;
    for (int index = 0; index < values.size(); index += 2) {
      BigInteger start = values.get(index);
      BigInteger length = values.get(index + 1).subtract(start).mod(modulus);
      if (length.signum() == 0 && !(mayBeFull && start.equals(BigInteger.ONE.negate()))) {
        return Optional.of("expected two different bounds in a pair, found " + start + " twice");
      } else if (previous != null && start.compareTo(previous.end) <= 0) {
        return Optional.of(
            "expected pairs that ascend and do not touch, but the one from "
                + previous.start
                + " comes before that from "
                + start);
      }
      previous = new Interval(start, start.add(length));
    }
    return previous != null
            && values.size() > 2
            && previous.end.subtract(modulus).compareTo(values.get(0)) >= 0
        ? Optional.of("the last pair of bounds wraps around and reaches the first")
        : Optional.empty();
  }
}
