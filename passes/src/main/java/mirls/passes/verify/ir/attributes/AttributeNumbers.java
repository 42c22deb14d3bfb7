package mirls.passes.verify.ir.attributes;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Type;
import mirls.passes.types.Constants;

/** Checks the numbers among an attribute's arguments, and their order. */
final class AttributeNumbers {
  private static final Pattern POSITIVE = Pattern.compile("0*[1-9]\\d*|u0x.*");
  private static final long ALL_FLOAT_CLASSES = 0x3FF;

  private AttributeNumbers() {}

  /** None unless all arguments are plain decimal numbers. */
  static List<Long> of(List<String> arguments) {
    return arguments.stream().allMatch(it -> it.matches("-?\\d{1,18}"))
        ? arguments.stream().map(Long::valueOf).toList()
        : List.of();
  }

  /** The empty string if all is well. */
  static String fault(Attribute attribute) {
    List<String> arguments = attribute.arguments();
    return switch (attribute.name()) {
      case "dereferenceable", "dereferenceable_or_null" ->
          unless(POSITIVE.matcher(attribute.argument()).matches(), "one number of bytes above 0");

      case "allocsize" ->
          unless(
              areUnsigned(arguments) && arguments.stream().distinct().count() == arguments.size(),
              "the positions of one or two different parameters");
      case "vscale_range" -> unless(areUnsigned(arguments), "one or two numbers from 0 up");
      case "nofpclass" ->
          unless(
              of(arguments).stream().allMatch(it -> it > 0 && it <= ALL_FLOAT_CLASSES),
              "classes, or a mask from 1 to " + ALL_FLOAT_CLASSES);
      case "initializes" ->
          unless(areAscendingPairs(of(arguments)), "pairs of offsets that ascend and do not touch");
      case "range" ->
          attribute.type() instanceof Type.Int type ? inRange(arguments, type) : "an integer type";
      case "captures" ->
          arguments.indexOf("ret:") == arguments.lastIndexOf("ret:")
              ? unless(isNoneAlone(arguments), "either 'none' or other components")
              : "'ret:' at most once";
      case "memory" ->
          unless(
              hasDefaultFirst(arguments),
              "the default access first, then one access after each location");
      default -> "";
    };
  }

  private static boolean areUnsigned(List<String> arguments) {
    return arguments.stream()
        .allMatch(
            it ->
                it.startsWith("u0x")
                    || (it.matches("\\d+") && new BigInteger(it).bitLength() <= Integer.SIZE));
  }

  private static boolean areAscendingPairs(List<Long> offsets) {
    return offsets.size() % 2 == 0
        && IntStream.range(1, offsets.size())
            .allMatch(index -> offsets.get(index - 1) < offsets.get(index));
  }

  private static String inRange(List<String> arguments, Type.Int type) {

    List<BigInteger> bounds = of(arguments).stream().map(BigInteger::valueOf).toList();
    if (bounds.stream().anyMatch(it -> it.bitLength() + (it.signum() < 0 ? 1 : 0) > type.bits())) {
      return "bounds that fit " + type;
    }
    List<BigInteger> different =
        bounds.stream().map(it -> Constants.wrap(it, type.bits())).distinct().toList();
    return unless(different.size() != 1 || different.get(0).signum() == 0, "two different bounds");
  }

  private static boolean isNoneAlone(List<String> arguments) {
    int result = arguments.indexOf("ret:");

    return Stream.of(
            result < 0 ? arguments : arguments.subList(0, result),
            result < 0 ? List.<String>of() : arguments.subList(result + 1, arguments.size()))
        .allMatch(components -> components.size() == 1 || !components.contains("none"));
  }

  private static boolean hasDefaultFirst(List<String> arguments) {
    String shape =
        arguments.stream().map(it -> it.endsWith(":") ? "l" : "a").collect(Collectors.joining());
    return shape.matches("a*+(?:la)*+");
  }
}
