package mirls.passes.glossary;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Type;
import mirls.passes.types.Constants;

/** Reads the ranges in attributes, and gives both of their ends as part of them. */
final class Bounds {
  private static final int WIDEST = 128;
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,40}");

  private Bounds() {}

  static Optional<BigInteger> number(String text) {
    return NUMBER.matcher(text).matches() ? Optional.of(new BigInteger(text)) : Optional.empty();
  }

  /**
   * LLVM prints the bounds as signed, but a range may wrap as either kind of number, or as both.
   */
  static Optional<String> ofRange(Attribute range) {
    List<BigInteger> bounds = numbers(range.arguments());
    if (!(range.type() instanceof Type.Int type) || type.bits() > WIDEST || bounds.size() != 2) {
      return Optional.empty();
    }
    BigInteger size = BigInteger.ONE.shiftLeft(type.bits());
    BigInteger first = bounds.get(0).mod(size);
    BigInteger end = bounds.get(1).mod(size);
    if (first.equals(end)) {
      return first.signum() == 0 ? Optional.of("The range is empty.") : Optional.empty();
    }
    BigInteger last = end.subtract(BigInteger.ONE).mod(size);
    BigInteger signedFirst = Constants.wrap(first, type.bits());
    BigInteger signedLast = Constants.wrap(last, type.bits());
    if (signedFirst.compareTo(signedLast) <= 0) {
      String kind = signedFirst.signum() < 0 ? ", as a signed number" : "";
      return Optional.of("Allowed: " + between(signedFirst, signedLast) + kind + ".");
    }
    return Optional.of(
        first.compareTo(last) <= 0
            ? "Allowed: " + between(first, last) + ", as an unsigned number."
            : "Allowed: all but "
                + between(Constants.wrap(end, type.bits()), signedFirst.subtract(BigInteger.ONE))
                + ".");
  }

  static Optional<String> ofBytes(List<String> arguments) {
    List<BigInteger> bounds = numbers(arguments);
    List<String> ranges = new ArrayList<>();
    for (int index = 0; index + 1 < bounds.size(); index += 2) {
      ranges.add(between(bounds.get(index), bounds.get(index + 1).subtract(BigInteger.ONE)));
    }
    return 2 * ranges.size() == arguments.size()
        ? Optional.of("Their offsets: " + String.join(", ", ranges) + ".")
        : Optional.empty();
  }

  static Optional<String> ofVscale(List<String> arguments) {
    List<BigInteger> bounds = numbers(arguments);
    if (bounds.size() != 2) {
      return Optional.empty();
    }
    boolean isOpen = bounds.get(1).signum() == 0;
    return Optional.of(
        "Allowed: "
            + (isOpen ? bounds.get(0) + " or more" : between(bounds.get(0), bounds.get(1)))
            + ".");
  }

  private static List<BigInteger> numbers(List<String> words) {
    return words.stream().flatMap(word -> number(word).stream()).toList();
  }

  private static String between(BigInteger first, BigInteger last) {
    return first.equals(last) ? first.toString() : first + " to " + last;
  }
}
