package mirls.server.features.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mirls.server.features.Alignment;

/**
 * Which lines of one copy became which of the next. They are paired in rounds, each by a key that
 * says less than the one before. A line whose key is empty sits the round out.
 */
final class Pairing {
  private final int[] later;
  private final int[] earlier;
  private final BitSet moved = new BitSet();
  private final BitSet changed = new BitSet();
  private final Alignment order;

  /** The first round pairs the lines that keep their order. */
  Pairing(List<String> before, List<String> after) {
    later = new int[before.size()];
    earlier = new int[after.size()];
    Arrays.fill(later, -1);
    Arrays.fill(earlier, -1);
    order = Alignment.of(before, after);
    takeFromOrder();
  }

  /** Pairs more lines, each between the same two that are paired already. */
  void inPlace(IntFunction<String> before, IntFunction<String> after) {
    if (hasOpenLines()) {
      order.refine(keys(later, before, "\n<"), keys(earlier, after, "\n>"));
      takeFromOrder();
    }
  }

  /** Pairs more lines, wherever they are, if each key is on only one line of either copy. */
  void anywhere(IntFunction<String> before, IntFunction<String> after) {
    if (!hasOpenLines()) {
      return;
    }
    Map<String, List<Integer>> mine = byKey(later, before);
    byKey(earlier, after)
        .forEach(
            (key, theirs) -> {
              List<Integer> own = mine.getOrDefault(key, List.of());
              if (own.size() == 1 && theirs.size() == 1) {
                pair(own.get(0), theirs.get(0));
                moved.set(own.get(0));
              }
            });
  }

  private boolean hasOpenLines() {
    return IntStream.of(later).anyMatch(it -> it < 0)
        && IntStream.of(earlier).anyMatch(it -> it < 0);
  }

  private void takeFromOrder() {
    for (int index = 0; index < later.length; index++) {
      if (order.partner(index) >= 0) {
        pair(index, order.partner(index));
      }
    }
  }

  private void pair(int before, int after) {
    later[before] = after;
    earlier[after] = before;
  }

  /** The lines that sit out get a key that no line of the other copy has. */
  private static List<String> keys(int[] partners, IntFunction<String> key, String idle) {
    return IntStream.range(0, partners.length)
        .mapToObj(
            index -> {
              String own = partners[index] < 0 ? key.apply(index) : "";
              return own.isEmpty() ? idle : own;
            })
        .toList();
  }

  private static Map<String, List<Integer>> byKey(int[] partners, IntFunction<String> key) {
    Map<String, List<Integer>> found = new HashMap<>();
    for (int index = 0; index < partners.length; index++) {
      String own = partners[index] < 0 ? key.apply(index) : "";
      if (!own.isEmpty()) {
        found.computeIfAbsent(own, unused -> new ArrayList<>(1)).add(index);
      }
    }
    return found;
  }

  void markChanged(int before) {
    changed.set(before);
  }

  /** The line's index in the next copy, or -1. */
  int later(int before) {
    return later[before];
  }

  int earlier(int after) {
    return earlier[after];
  }

  boolean isChanged(int before) {
    return changed.get(before);
  }

  boolean isMoved(int before) {
    return moved.get(before);
  }
}
