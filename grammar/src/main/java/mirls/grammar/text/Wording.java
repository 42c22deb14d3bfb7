package mirls.grammar.text;

import java.util.List;
import java.util.regex.Pattern;

/** Small helpers that keep messages grammatical and short. */
public final class Wording {
  private static final Pattern BLANKS = Pattern.compile("\\s+");
  private static final int LONGEST_QUOTE = 60;

  private Wording() {}

  /** "1 operand", "2 operands". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Source text in quotes, on one line and cut if it is long. */
  public static String quote(String source) {
    return "'" + shorten(source) + "'";
  }

  public static String shorten(String source) {
    return shorten(source, LONGEST_QUOTE);
  }

  public static String shorten(String source, int longest) {
    int length = source.codePointCount(0, source.length());
    String start = source.substring(0, source.offsetByCodePoints(0, Math.min(length, longest)));
    return BLANKS.matcher(start).replaceAll(" ") + (length > longest ? "..." : "");
  }

  /** "a", "a or b", "a, b or c". */
  public static String oneOf(List<String> choices) {
    int last = choices.size() - 1;
    if (last <= 0) {
      return String.join("", choices);
    }
    return String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }
}
