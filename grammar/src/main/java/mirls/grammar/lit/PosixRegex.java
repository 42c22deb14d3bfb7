package mirls.grammar.lit;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what is wrong with an extended regular expression of POSIX, which FileCheck takes. */
final class PosixRegex {
  private static final int MOST_REPEATS = 255;
  private static final Pattern BOUND = Pattern.compile("\\{(\\d{1,9})(?:,(\\d{0,9}))?}");
  private static final Pattern CLASS =
      Pattern.compile(
          "\\[:(?:al(?:num|pha)|blank|cntrl|x?digit|graph|lower|print|punct|space|upper|[<>]):]"
              + "|\\[([.=]).{1,30}?\\1]");

  /** What the last character was. */
  private enum After {
    GROUP_START,
    BAR,
    ANCHOR,
    ATOM,
    REPEAT
  }

  private final String text;
  private int at;

  private PosixRegex(String text) {
    this.text = text;
  }

  /** It completes "this regular expression ...". */
  static Optional<String> fault(String text) {
    return Optional.of(text.isEmpty() ? "is empty" : new PosixRegex(text).read())
        .filter(it -> !it.isEmpty());
  }

  private String read() {
    After after = After.GROUP_START;
    int depth = 0;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean isBound =
          c == '{' && at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
      boolean repeats = isBound || c == '*' || c == '+' || c == '?';
      if (repeats && after != After.ATOM) {
        return "has a '" + c + "' with nothing to repeat";
      } else if ((c == '|' && after == After.GROUP_START)
          || ((c == '|' || c == ')') && after == After.BAR)) {
        return "has an empty alternative; (x)? makes x optional";
      }
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      String fault =
          depth < 0 ? "has a ')' without a '('" : isBound ? bound() : c == '[' ? set() : "";
      if (!fault.isEmpty()) {
        return fault;
      } else if (c == '\\' && ++at == text.length()) {
        return "ends in a backslash";
      }
      after =
          switch (c) {
            case '(' -> After.GROUP_START;
            case '|' -> After.BAR;
            case '^' -> After.ANCHOR;
            default -> repeats ? After.REPEAT : After.ATOM;
          };
    }
    return depth > 0
        ? "has a '(' without a ')'"
        : after == After.BAR ? "has an empty alternative" : "";
  }

  private String bound() {
    Matcher bound = BOUND.matcher(text).region(at, text.length());
    if (!bound.lookingAt()) {
      return "has a count that is not closed; before '}}', put it in parentheses";
    }
    at = bound.end() - 1;
    int least = Integer.parseInt(bound.group(1));
    int most =
        bound.group(2) == null || bound.group(2).isEmpty()
            ? least
            : Integer.parseInt(bound.group(2));
    return least > most || most > MOST_REPEATS
        ? "needs counts in order, of up to " + MOST_REPEATS
        : "";
  }

  private String set() {
    at += text.startsWith("[^", at) ? 2 : 1;
    for (int first = at; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == ']' && at > first) {
        return "";
      }
      boolean isRange =
          text.startsWith("-", at + 1) && at + 2 < text.length() && text.charAt(at + 2) != ']';
      if (text.startsWith("[:", at) || text.startsWith("[.", at) || text.startsWith("[=", at)) {
        Matcher named = CLASS.matcher(text).region(at, text.length());
        if (!named.lookingAt()) {
          return "has an unknown class of characters";
        }
        at = named.end() - 1;
      } else if (c == '-' && at > first && !text.startsWith("]", at + 1)) {
        return "has a '-' that is neither a range nor at an end of its brackets";
      } else if (isRange) {
        at += 2;
        if (text.charAt(at) < c) {
          return "has a range that runs backwards";
        }
      }
    }
    return "has a '[' without a ']'";
  }
}
