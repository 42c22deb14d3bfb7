package mirls.passes.glossary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reads the arguments of {@code memory} and {@code captures}. One unknown word gives no reading.
 */
final class Effects {
  private Effects() {}

  /** A line for each place that is named, and one for the rest. */
  static Optional<String> ofMemory(List<String> arguments) {
    Map<String, String> byPlace = new LinkedHashMap<>();
    String otherwise = "no access";
    String place = null;
    for (String word : arguments) {
      boolean isPlace = word.endsWith(":");
      String meaning =
          Glossary.WORDS
              .sentence(isPlace ? "memory-place" : "memory-access", word.replace(":", ""))
              .orElse(null);
      if (meaning == null) {
        return Optional.empty();
      } else if (isPlace) {
        place = meaning;
      } else if (place == null) {
        otherwise = meaning;
      } else {
        byPlace.put(place, meaning);
        place = null;
      }
    }
    byPlace.put(byPlace.isEmpty() ? "All memory" : "All other memory", otherwise);
    return Optional.of(
            byPlace.entrySet().stream()
                .map(it -> it.getKey() + ": " + it.getValue() + ".")
                .collect(Collectors.joining("\n")))
        .filter(unused -> !arguments.get(arguments.size() - 1).endsWith(":"));
  }

  /** What follows {@code ret:} is about the result; without it, the rest is too. */
  static Optional<String> ofCaptures(List<String> arguments) {
    int split = arguments.indexOf("ret:");
    if (split < 0) {
      return captured(arguments).map(it -> "Captured: " + it + ".");
    }
    Optional<String> otherwise =
        captured(split == 0 ? List.of("none") : arguments.subList(0, split));
    return captured(arguments.subList(split + 1, arguments.size()))
        .flatMap(
            returned ->
                otherwise.map(
                    kept ->
                        "Captured through the result: "
                            + returned
                            + ".\nCaptured in any other way: "
                            + kept
                            + "."));
  }

  private static Optional<String> captured(List<String> words) {
    List<String> parts =
        words.stream().flatMap(it -> Glossary.WORDS.sentence("captured", it).stream()).toList();
    return parts.isEmpty() || parts.size() < words.size()
        ? Optional.empty()
        : Optional.of(String.join(" and ", parts));
  }
}
