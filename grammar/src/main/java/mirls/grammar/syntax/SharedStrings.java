package mirls.grammar.syntax;

import org.jspecify.annotations.Nullable;

/** Lets equal short words share one string, which saves about a quarter of a model's heap. */
public final class SharedStrings {
  private static final int LONGEST = 40;

  // Threads race on the slots without harm: strings are immutable, and a lost one is made again.
  private static final @Nullable String[] SLOTS = new String[1 << 16];

  /** The hash of each slot's string, which spares a miss the far reach for that string. */
  private static final int[] HASHES = new int[SLOTS.length];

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
    int slot = slot(hash);
    String known = HASHES[slot] == hash ? SLOTS[slot] : null;
    boolean same = known != null && known.length() == length && text.startsWith(known, start);
    return known != null && same ? known : keep(text.substring(start, end), hash);
  }

  static String of(char[] text, int start, int end) {
    int length = end - start;
    if (length > LONGEST) {
      return new String(text, start, length);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text[i];
    }
    int slot = slot(hash);
    String known = HASHES[slot] == hash ? SLOTS[slot] : null;
    boolean same = known != null && known.length() == length && spells(known, text, start);
    return known != null && same ? known : keep(new String(text, start, length), hash);
  }

  private static String keep(String word, int hash) {
    SLOTS[slot(hash)] = word;
    HASHES[slot(hash)] = hash;
    return word;
  }

  private static int slot(int hash) {
    return (hash ^ (hash >>> 16)) & (SLOTS.length - 1);
  }

  private static boolean spells(String word, char[] text, int start) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) != text[start + i]) {
        return false;
      }
    }
    return true;
  }
}
