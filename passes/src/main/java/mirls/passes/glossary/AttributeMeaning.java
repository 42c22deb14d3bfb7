package mirls.passes.glossary;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.text.Wording;
import mirls.passes.roles.CallingConventions;

/** Says what an attribute or a flag means in its place, with its arguments worked in. */
public final class AttributeMeaning {
  private static final Pattern BLANK = Pattern.compile("\\{(\\d|type)}");
  private static final int MOST_ARGUMENTS = 16;

  private AttributeMeaning() {}

  /** Absent for a word that does not belong in the place. */
  public static Optional<String> of(String place, Attribute attribute) {
    String name = attribute.name();
    return Glossary.WORDS
        .sentence(place, name + "/" + attribute.arguments().size())
        .or(() -> Glossary.WORDS.sentence(place, name))
        .map(
            sentence ->
                filled(sentence, attribute) + additions(place, attribute) + decoded(attribute));
  }

  private static String filled(String sentence, Attribute attribute) {
    return BLANK
        .matcher(sentence)
        .replaceAll(
            blank -> Matcher.quoteReplacement(Wording.shorten(filling(blank.group(1), attribute))));
  }

  private static String filling(String blank, Attribute attribute) {
    if (blank.equals("type")) {
      return Objects.toString(attribute.type(), "pointee");
    }
    int index = Integer.parseInt(blank);
    String argument = index < attribute.arguments().size() ? attribute.arguments().get(index) : "N";
    // A space that the data layout names is held as the negative of its letter.
    return attribute.name().equals("addrspace") && argument.matches("-\\d\\d")
        ? "\"" + (char) -Integer.parseInt(argument) + "\" of the data layout"
        : argument;
  }

  private static String additions(String place, Attribute attribute) {
    return Stream.of(attribute.argument().split(",", -1))
        .distinct()
        .flatMap(it -> Glossary.WORDS.sentence(place, attribute.name() + "=" + it).stream())
        .map(sentence -> " " + sentence)
        .collect(Collectors.joining());
  }

  private static String decoded(Attribute attribute) {
    List<String> arguments = attribute.arguments();
    if (arguments.isEmpty() || arguments.size() > MOST_ARGUMENTS) {
      return "";
    }
    Optional<String> decoded =
        switch (attribute.name()) {
          case "memory" -> Effects.ofMemory(arguments);
          case "captures" -> Effects.ofCaptures(arguments);
          case "nofpclass" -> FloatClasses.ofWords(arguments).map(it -> "Ruled out: " + it + ".");
          case "range" -> Bounds.ofRange(attribute);
          case "initializes" -> Bounds.ofBytes(arguments);
          case "vscale_range" -> Bounds.ofVscale(arguments);
          case "cc" -> convention(attribute.argument());
          default -> Optional.empty();
        };
    return decoded.map(text -> "\n" + text).orElse("");
  }

  private static Optional<String> convention(String number) {
    return Bounds.number(number)
        .filter(it -> it.bitLength() < Integer.SIZE)
        .flatMap(it -> CallingConventions.name(it.longValue()))
        .map(name -> "LLVM calls it " + name + ".");
  }
}
