package mirls.grammar.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/** Named lists of words, read from a resource. */
public final class WordLists {
  private final Map<String, Set<String>> lists = new LinkedHashMap<>();

  /**
   * Each entry is {@code name: words}; indented lines go on with it, and {@code @name} includes an
   * earlier list.
   */
  public WordLists(Class<?> owner, String resource) {
    String text = new String(Resources.read(owner, resource), StandardCharsets.UTF_8);
    // No regular expressions: this runs at each start, before anything is compiled.
    Set<String> words = new LinkedHashSet<>();
    for (String line : text.lines().toList()) {
      StringTokenizer tokens = new StringTokenizer(line.startsWith("#") ? "" : line);
      if (tokens.hasMoreTokens() && !Character.isWhitespace(line.charAt(0))) {
        String name = tokens.nextToken();
        words = new LinkedHashSet<>();
        lists.put(name.substring(0, name.length() - 1), Collections.unmodifiableSet(words));
      }
      while (tokens.hasMoreTokens()) {
        String word = tokens.nextToken();
        if (word.startsWith("@")) {
          words.addAll(get(word.substring(1)));
        } else {
          words.add(word);
        }
      }
    }
  }

  /** The words of a list, in their order; none if there is no such list. */
  public Set<String> get(String name) {
    return lists.getOrDefault(name, Set.of());
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(lists.keySet());
  }
}
