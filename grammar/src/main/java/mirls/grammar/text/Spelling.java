package mirls.grammar.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the known word that a misspelt one was meant to be. */
public final class Spelling {
  private static final int MOST_SHOWN = 3;
  private static final String QUESTION = "; did you mean ";

  private Spelling() {}

  /** The first of the nearest candidates, if one is near enough for a slip of the fingers. */
  public static Optional<String> nearest(String word, Iterable<String> candidates) {
    return byDistance(word, candidates).stream().findFirst().map(tied -> tied.get(0));
  }

  /** All that are near enough, in sorted groups of those that are equally near; nearest first. */
  public static List<List<String>> byDistance(String word, Iterable<String> candidates) {
    int tolerance = word.length() <= 5 ? 1 : 2;
    long letters = letters(word);
    Map<Integer, Set<String>> near = new TreeMap<>();
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) > tolerance
          || Long.bitCount(letters ^ letters(candidate)) > 2 * tolerance) {
        continue;
      }
      int distance = candidate.equalsIgnoreCase(word) ? 0 : distance(word, candidate);
      if (distance <= tolerance) {
        near.computeIfAbsent(distance, key -> new TreeSet<>()).add(candidate);
      }
    }
    return near.values().stream().map(List::copyOf).toList();
  }

  /** The end of a message about an unknown word: a suggestion, or nothing. */
  public static String suggestion(String word, Iterable<String> candidates) {
    return byDistance(word, candidates).stream().findFirst().map(Spelling::question).orElse("");
  }

  /** The same for words that are equally near. */
  public static String question(List<String> tied) {
    List<String> shown = new ArrayList<>();
    tied.stream().limit(MOST_SHOWN).forEach(word -> shown.add("'" + word + "'"));
    if (tied.size() > MOST_SHOWN) {
      shown.add("another like them");
    }
    return QUESTION + Wording.oneOf(shown) + "?";
  }

  /** For telling whether two findings are one: not every check makes the same suggestions. */
  public static String withoutQuestion(String message) {
    int start = message.indexOf(QUESTION);
    int end = message.lastIndexOf('?');
    return start < 0 || end < start
        ? message
        : message.substring(0, start) + message.substring(end + 1);
  }

  /** One bit for each letter. An edit changes two at most, which rules most candidates out. */
  private static long letters(String word) {
    long letters = 0;
    for (int i = 0; i < word.length(); i++) {
      letters |= 1L << (Character.toUpperCase(word.charAt(i)) & 63);
    }
    return letters;
  }

  /** Insertions, deletions, replacements and swaps of neighbours each cost one. */
  private static int distance(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replaced = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
