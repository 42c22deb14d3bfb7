package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Which numbered name of one text is which of another. No name has two partners. */
final class NamePairs {
  private final Map<String, String> forward = new HashMap<>();
  private final Map<String, String> backward = new HashMap<>();

  /** Does nothing, and says so, if either has a partner already. */
  boolean add(String name, String other) {
    if (forward.containsKey(name) || backward.containsKey(other)) {
      return false;
    }
    forward.put(name, other);
    backward.put(other, name);
    return true;
  }

  Optional<String> partnerOf(String name) {
    return Optional.ofNullable(forward.get(name));
  }

  Optional<String> sourceOf(String other) {
    return Optional.ofNullable(backward.get(other));
  }

  /** Reports the names that stand in the same places of two spellings of a statement. */
  static void inSamePlaces(
      Words words, String text, String other, BiConsumer<String, String> pair) {
    Map<String, List<String>> others = byPlace(words, other);
    byPlace(words, text)
        .forEach(
            (place, names) -> {
              List<String> partners = others.getOrDefault(place, List.of());
              int count = Math.min(names.size(), partners.size());
              // Values go from the end, as a result may be unwritten.
              int skipped = place.isEmpty() ? names.size() - count : 0;
              int otherSkipped = place.isEmpty() ? partners.size() - count : 0;
              for (int at = 0; at < count; at++) {
                pair.accept(names.get(skipped + at), partners.get(otherSkipped + at));
              }
            });
  }

  /** Fields and attachments come in any order, so metadata goes by the word before it. */
  private static Map<String, List<String>> byPlace(Words words, String text) {
    Map<String, List<String>> places = new LinkedHashMap<>();
    String label = "";
    for (Words.Token token : words.of(text)) {
      if (!token.name().isEmpty()) {
        String kind = Words.kind(token.name());
        places
            .computeIfAbsent(kind.equals("!") ? kind + label : kind, key -> new ArrayList<>())
            .add(token.name());
        label = "";
      } else if (!token.text().equals(":") && !token.text().equals("'")) {
        label = token.text().matches("metadata|!dbg|\\W") ? "" : token.text();
      }
    }
    return places;
  }
}
