package mirls.grammar.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Named lists of words, read from a resource. */
public final class WordLists {
  private final Map<String, Set<String>> lists = new LinkedHashMap<>();

  /**
   * Each entry is {@code name: words}; indented lines go on with it, and {@code @name} includes an
   * earlier list.
   */
  public WordLists(Class<?> owner, String resource) {
    String text = new String(Resources.read(owner, resource), StandardCharsets.UTF_8);
    for (String entry : text.replaceAll("(?m)^#.*", "").split("\n(?=\\S)", -1)) {
      if (!entry.isBlank()) {
        add(List.of(entry.strip().split("\\s+", -1)));
      }
    }
  }

  private void add(List<String> entry) {
    Set<String> words = new LinkedHashSet<>();
    for (String word : entry.subList(1, entry.size())) {
      words.addAll(word.startsWith("@") ? get(word.substring(1)) : Set.of(word));
    }
    String name = entry.get(0);
    lists.put(name.substring(0, name.length() - 1), Collections.unmodifiableSet(words));
  }

  /** The words of a list, in their order; none if there is no such list. */
  public Set<String> get(String name) {
    return lists.getOrDefault(name, Set.of());
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(lists.keySet());
  }
}
