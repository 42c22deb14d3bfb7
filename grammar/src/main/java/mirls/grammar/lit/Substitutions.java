package mirls.grammar.lit;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the {@code DEFINE:} lines so far have defined. */
final class Substitutions {
  static final Pattern NAME = Pattern.compile("%\\{[_a-zA-Z][-_:0-9a-zA-Z]*+}");

  /**
   * Definitions that double each other would fill any memory. Past this, names stay as they are.
   */
  private static final int MOST_CHARACTERS = 1 << 22;

  private static final int DEEPEST = 64;

  private record Definition(int rank, Traced value) {}

  private final Map<String, Definition> definitions = new HashMap<>();
  private int expanded;

  boolean has(String name) {
    return definitions.containsKey(name);
  }

  /** A name that is defined again keeps its rank. */
  void define(String name, Traced value) {
    Definition old = definitions.get(name);
    definitions.put(name, new Definition(old == null ? definitions.size() : old.rank, value));
  }

  Traced expand(Traced line) {
    if (definitions.isEmpty()) {
      return line;
    }
    Traced result = new Traced();
    expand(line, definitions.size(), 0, result);
    return result;
  }

  /** lit replaces the latest name first, and each once. So a value can use only earlier ones. */
  private void expand(Traced text, int belowRank, int depth, Traced result) {
    int copied = 0;
    for (Matcher name = NAME.matcher(text.text()); name.find(); ) {
      Definition found = definitions.get(name.group());
      if (found != null
          && found.rank < belowRank
          && depth < DEEPEST
          && expanded < MOST_CHARACTERS) {
        expanded += 1 + found.value.length();
        result.append(text, copied, name.start());
        expand(found.value, found.rank, depth + 1, result);
        copied = name.end();
      }
    }
    result.append(text, copied, text.length());
  }
}
