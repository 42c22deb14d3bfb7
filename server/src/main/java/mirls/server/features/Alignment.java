package mirls.server.features;

import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Which items of one list are items of another, in the same order. */
public final class Alignment {
  /**
   * The search takes the square of this. Past it, all between the first and last change differs.
   */
  private static final int MOST_STEPS = 3000;

  /** A stretch of the first list, and the stretch of the second that stands in its place. */
  public record Gap(int start, int end, int otherStart, int otherEnd) {}

  private final int[] partners;
  private final int otherSize;

  private Alignment(int size, int otherSize) {
    this.partners = new int[size];
    this.otherSize = otherSize;
    Arrays.fill(partners, -1);
  }

  public static Alignment of(List<String> items, List<String> others) {
    Alignment alignment = new Alignment(items.size(), others.size());
    alignment.refine(items, others);
    return alignment;
  }

  /** The index in the second list, or -1. */
  public int partner(int index) {
    return partners[index];
  }

  public List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    int start = 0;
    int otherStart = 0;
    for (int index = 0; index <= partners.length; index++) {
      int other = index < partners.length ? partners[index] : otherSize;
      if (other >= 0) {
        if (index > start || other > otherStart) {
          gaps.add(new Gap(start, index, otherStart, other));
        }
        start = index + 1;
        otherStart = other + 1;
      }
    }
    return gaps;
  }

  /** Pairs more items within each gap, by another description of the same two lists. */
  public Alignment refine(List<String> items, List<String> others) {
    gaps().forEach(gap -> fill(gap, items, others));
    return this;
  }

  private void fill(Gap gap, List<String> items, List<String> others) {
    int start = gap.start;
    int end = gap.end;
    int otherStart = gap.otherStart;
    int otherEnd = gap.otherEnd;
    while (start < end
        && otherStart < otherEnd
        && items.get(start).equals(others.get(otherStart))) {
      partners[start++] = otherStart++;
    }
    while (start < end
        && otherStart < otherEnd
        && items.get(end - 1).equals(others.get(otherEnd - 1))) {
      partners[--end] = --otherEnd;
    }
    // What only one list has can pair with nothing, and would only lengthen the search.
    List<Integer> mine = among(items, start, end, others.subList(otherStart, otherEnd));
    List<Integer> theirs = among(others, otherStart, otherEnd, items.subList(start, end));
    try {
      search(mine, items, theirs, others);
    } catch (TooDifferent unpaired) {
      Arrays.fill(partners, start, end, -1);
    }
  }

  private static List<Integer> among(List<String> items, int start, int end, List<String> others) {
    Set<String> known = new HashSet<>(others);
    return IntStream.range(start, end).filter(at -> known.contains(items.get(at))).boxed().toList();
  }

  private void search(
      List<Integer> mine, List<String> items, List<Integer> theirs, List<String> others) {
    var changes =
        new ArrayList<>(
            new MyersDiff<String>()
                .computeDiff(
                    mine.stream().map(items::get).toList(),
                    theirs.stream().map(others::get).toList(),
                    new StepLimit()));
    changes.sort(Comparator.comparingInt(change -> change.startOriginal));
    int at = 0;
    int otherAt = 0;
    for (var change : changes) {
      while (at < change.startOriginal) {
        partners[mine.get(at++)] = theirs.get(otherAt++);
      }
      at = change.endOriginal;
      otherAt = change.endRevised;
    }
    while (at < mine.size()) {
      partners[mine.get(at++)] = theirs.get(otherAt++);
    }
  }

  private static final class TooDifferent extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final class StepLimit implements DiffAlgorithmListener {
    @Override
    public void diffStart() {}

    @Override
    public void diffStep(int step, int most) {
      if (step > MOST_STEPS) {
        throw new TooDifferent();
      }
    }

    @Override
    public void diffEnd() {}
  }
}
