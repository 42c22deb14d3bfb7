package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRepair.Action;

/**
 * Another position in one half of a pair, with which the whole gc map makes sense.
 *
 * @param result the stack map with that position
 */
public record GcMapRepair(int index, int position, StackMap result) {
  /** Each try reads the instruction again. */
  private static final int MOST_PAIRS = 200;

  /** The smallest change first. */
  public static List<GcMapRepair> of(StackMap map, Oddity oddity) {
    List<StackMapRecord> pointers = map.records(Section.GC_POINTERS);
    if (Math.max(pointers.size(), map.pairs().size()) > MOST_PAIRS) {
      return List.of();
    }
    List<GcMapRepair> tries = new ArrayList<>();
    if (oddity.kind() == Oddity.Kind.UNPAIRED_POINTER) {
      int position = pointers.stream().map(StackMapRecord::first).toList().indexOf(oddity.index());
      map.pairHalves().forEach(index -> tries.add(with(map, index, position)));
    } else {
      for (int index : suspects(map, oddity)) {
        IntStream.range(0, pointers.size()).forEach(it -> tries.add(with(map, index, it)));
      }
    }
    return tries.stream()
        .filter(it -> Oddity.inGcMap(it.result).isEmpty() && !it.repeatsAPair())
        .sorted(
            Comparator.comparingDouble(
                it -> Math.abs((double) map.immediateAt(it.index).orElseThrow() - it.position)))
        .toList();
  }

  /** Of two pairs with one derived pointer, either may be the wrong one. */
  private static List<Integer> suspects(StackMap map, Oddity oddity) {
    return oddity.kind() == Oddity.Kind.NO_SUCH_POINTER
        ? List.of(oddity.index())
        : map.pairs().stream()
            .map(StackMap.Pair::derived)
            .filter(index -> map.immediateAt(index).equals(map.immediateAt(oddity.index())))
            .limit(2)
            .toList();
  }

  private static GcMapRepair with(StackMap map, int index, int position) {
    return new GcMapRepair(
        index,
        position,
        StackMapReader.read(Action.REPLACE.apply(map.instruction(), index, position), map.form()));
  }

  /** The entry of the gc map that holds the change. */
  public StackMap.Pair pair() {
    return result.pairs().stream()
        .filter(it -> it.base() == index || it.derived() == index)
        .findFirst()
        .orElseThrow();
  }

  private boolean repeatsAPair() {
    StackMap.Pair changed = pair();
    return result.pairs().stream()
        .anyMatch(
            it ->
                !it.equals(changed)
                    && result
                        .immediateAt(it.derived())
                        .equals(result.immediateAt(changed.derived())));
  }
}
