package mirls.grammar.syntax;

import org.jspecify.annotations.Nullable;

/** Lets equal short words share one string, which halves the heap that a model needs. */
public final class SharedStrings {
  private static final int LONGEST = 40;

  // Threads race on the slots without harm: strings are immutable, and a lost one is made again.
  private static final @Nullable String[] SLOTS = new String[1 << 16];

  private SharedStrings() {}

  public static String of(String text, int start, int end) {
    int length = end - start;
    if (length > LONGEST) {
      return text.substring(start, end);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    int slot = (hash ^ (hash >>> 16)) & (SLOTS.length - 1);
    String known = SLOTS[slot];
    if (known != null && known.length() == length && text.startsWith(known, start)) {
      return known;
    }
    String made = text.substring(start, end);
    SLOTS[slot] = made;
    return made;
  }
}
