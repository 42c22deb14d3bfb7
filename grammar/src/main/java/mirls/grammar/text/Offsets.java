package mirls.grammar.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes ascending arrays of offsets into a text, and carries them over an edit. */
final class Offsets {
  private Offsets() {}

  static int[] lineStarts(String text) {
    // Counting first spares a text of little but line breaks a second array of their number.
    int carriage = text.indexOf('\r');
    int[] starts = new int[1 + findLineBreaks(text, carriage, null)];
    findLineBreaks(text, carriage, starts);
    return starts;
  }

  /** Counts the line breaks, and notes where the line after each starts. */
  private static int findLineBreaks(String text, int firstCarriage, int @Nullable [] starts) {
    int count = 0;
    int feed = text.indexOf('\n');
    int carriage = firstCarriage;
    while (feed >= 0 || carriage >= 0) {
      boolean isLoneCarriage = carriage >= 0 && (feed < 0 || carriage + 1 < feed);
      int next = 1 + (isLoneCarriage ? carriage : feed);
      count++;
      if (starts != null) {
        starts[count] = next;
      }
      feed = feed >= 0 && feed < next ? text.indexOf('\n', next) : feed;
      carriage = carriage >= 0 && carriage < next ? text.indexOf('\r', next) : carriage;
    }
    return count;
  }

  static int[] search(String text, String word) {
    return IntStream.iterate(text.indexOf(word), at -> at >= 0, at -> text.indexOf(word, at + 1))
        .toArray();
  }

  /**
   * Replaces the offsets in a range by some that count from its start, and moves the later ones.
   */
  static int[] splice(int[] offsets, int from, int to, int[] within, int growth) {
    int before = countBelow(offsets, from);
    int after = countBelow(offsets, to);
    int[] spliced = Arrays.copyOf(offsets, before + within.length + offsets.length - after);
    for (int i = 0; i < within.length; i++) {
      spliced[before + i] = from + within[i];
    }
    for (int i = after; i < offsets.length; i++) {
      spliced[before + within.length + i - after] = offsets[i] + growth;
    }
    return spliced;
  }

  static int countBelow(int[] offsets, int limit) {
    int index = Arrays.binarySearch(offsets, limit);
    return index >= 0 ? index : -index - 1;
  }
}
