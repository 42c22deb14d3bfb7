package mirls.server.features.checks;

import java.util.regex.Pattern;

/** The character classes by which a pattern matches any name, as in {@code %[[X:[a-z0-9]+]]}. */
final class NameClasses {
  private static final Pattern AFTER_SIGIL =
      Pattern.compile(
          "([%@])(?:\\{\\{|\\[\\[\\$?\\w++:)?\\[([^]^\\[][^]\\[]{0,80}+)][+*](?=}}|]])");

  private NameClasses() {}

  /** Whether some class has all characters of the old name, and lacks one of the new. */
  static boolean mayStopMatching(String pattern, Renamed renamed) {
    return AFTER_SIGIL
        .matcher(pattern)
        .results()
        .filter(found -> found.group(1).equals(renamed.sigil()))
        .map(found -> found.group(2))
        .anyMatch(members -> covers(members, renamed.from()) && !covers(members, renamed.to()));
  }

  private static boolean covers(String members, String name) {
    return name.chars().allMatch(character -> has(members, character));
  }

  /** In FileCheck's dialect a backslash is a member like any other. */
  private static boolean has(String members, int character) {
    for (int at = 0; at < members.length(); at++) {
      char first = members.charAt(at);
      if (at + 2 < members.length() && members.charAt(at + 1) == '-') {
        at += 2;
      }
      if (first <= character && character <= members.charAt(at)) {
        return true;
      }
    }
    return false;
  }
}
