package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.stackmap.StackMapPlace.Part;
import mirls.passes.roles.stackmap.StackMapRepair.Action;
import org.jspecify.annotations.Nullable;

/**
 * Finds every single change that makes a malformed stack map sound. A wrong count or tag shows only
 * later, where reading has gone astray, so each operand up to there is a suspect.
 */
final class RepairSearch {
  private static final int MOST_POSITIONS = 16;
  private static final List<Long> RECORD_TAGS = List.of(0L, 1L, 2L);
  private static final List<Long> SPILL_SIZES = List.of(8L, 4L, 2L, 1L, 16L, 32L);

  /** Nearly every try fails within a few operands. Past this, the search gives no answer. */
  private static final int READS_PER_OPERAND = 200;

  private final StackMap written;
  private final Map<List<Object>, StackMapRepair> byResult = new LinkedHashMap<>();
  private final List<Long> positions;
  private long readsLeft;

  private RepairSearch(StackMap written) {
    this.written = written;
    int pointers = written.records(StackMap.Section.GC_POINTERS).size();
    this.positions = LongStream.range(0, Math.min(pointers, MOST_POSITIONS)).boxed().toList();
    this.readsLeft = (long) READS_PER_OPERAND * written.end();
  }

  /**
   * The likeliest first. Those that leave more {@link Oddity oddities} than another are dropped.
   */
  static List<StackMapRepair> of(StackMap written) {
    RepairSearch search = new RepairSearch(written);
    search.tryAll();
    if (search.readsLeft < 0) {
      return List.of();
    }
    // With a second fault left over, only the likeliest kind of slip is worth a fix.
    List<StackMapRepair> all =
        search.byResult.values().stream()
            .filter(it -> it.action() == Action.REPLACE || Oddity.count(it.result()) == 0)
            .toList();
    int fewest = all.stream().mapToInt(it -> Oddity.count(it.result())).min().orElse(0);
    return all.stream()
        .filter(it -> Oddity.count(it.result()) == fewest)
        .sorted(Comparator.comparing(StackMapRepair::action).thenComparing(search::distance))
        .toList();
  }

  /** A slip can also leave a well-formed stack map, which only its oddities give away. */
  static List<StackMapRepair> ofOdd(StackMap written) {
    return of(written).stream()
        .filter(it -> it.action() == Action.REPLACE && Oddity.count(it.result()) == 0)
        .toList();
  }

  private double distance(StackMapRepair repair) {
    double number = written.immediateAt(repair.index()).orElse(0);
    return repair.isGuess() ? 0 : Math.abs(number - repair.number());
  }

  private void tryAll() {
    StackMapPlace place = StackMapPlace.start(written.form());
    for (int index = written.instruction().defCount(); place != null; index++) {
      boolean hasOperand = index < written.end();
      StackMapPlace next = hasOperand ? place.after(written.operand(index)) : null;
      boolean isNumber = hasOperand && written.immediateAt(index).isPresent();
      if (isNumber || (hasOperand && place.part() == Part.TAG)) {
        tryNumbers(Action.REPLACE, place, index);
      }
      tryNumbers(Action.INSERT, place, index);
      if (isNumber && readsToEnd(place, index + 1)) {
        keep(Action.REMOVE, place, index, 0, false);
      }
      place = next;
    }
  }

  private void tryNumbers(Action action, StackMapPlace place, int index) {
    if (place.isCount()) {
      tryCounts(action, place, index);
      return;
    }
    boolean isGuess = place.part() != Part.TAG && place.part() != Part.RECORD;
    OptionalLong asWritten =
        action == Action.REPLACE ? written.immediateAt(index) : OptionalLong.empty();
    // Changing a value that fits, and decides nothing about the layout, mends nothing.
    if (isGuess && asWritten.isPresent() && place.after(asWritten.getAsLong()) != null) {
      return;
    }
    for (long number : numbersFor(place.part())) {
      if (!asWritten.equals(OptionalLong.of(number))
          && readsToEnd(place.after(number), action.resume(index))) {
        keep(action, place, index, number, isGuess);
      }
    }
  }

  private List<Long> numbersFor(Part part) {
    return switch (part) {
      case TAG -> List.of((long) StackMaps.CONSTANT_TAG);
      case RECORD -> RECORD_TAGS;
      case SIZE -> SPILL_SIZES;
      case PAIR_BASE, PAIR_DERIVED -> positions;
      case VALUE, CONSTANT, OFFSET -> List.of(0L);
      case TARGET, ARGUMENT, BASE, END -> List.of();
    };
  }

  /** Reads the list as if it had no end, and tries to stop before each item. */
  private void tryCounts(Action action, StackMapPlace count, int index) {
    long asWritten = action == Action.REPLACE ? written.immediateAt(index).orElse(0) : 0;
    StackMapPlace place = count.after(Long.MAX_VALUE);
    for (int next = action.resume(index); place != null; next++) {
      if (place.isBetweenItems()) {
        if (place.item() > Math.max(0, asWritten) && swallowsField(place, next)) {
          return;
        }
        if (readsToEnd(place.afterList(), next)) {
          keep(action, count, index, place.item(), false);
        }
      }
      place = next < written.end() ? place.after(written.operand(next)) : null;
    }
  }

  /** Any operand passes for a call argument, but a tag and its value were hardly meant as two. */
  private boolean swallowsField(StackMapPlace place, int next) {
    return place.part() == Part.ARGUMENT
        && place.item() >= 2
        && written.immediateAt(next - 2).orElse(0) == StackMaps.CONSTANT_TAG
        && written.immediateAt(next - 1).isPresent();
  }

  private boolean readsToEnd(@Nullable StackMapPlace from, int index) {
    StackMapPlace place = from;
    for (int next = index; next < written.end() && place != null; next++) {
      boolean mayFit = --readsLeft >= 0 && place.mayEndAfter(written.end() - next);
      place = mayFit ? place.after(written.operand(next)) : null;
    }
    return place != null && place.isEnd();
  }

  /** Among equal numbers, several changes give one instruction. If one is a guess, it is. */
  private void keep(Action action, StackMapPlace place, int index, long number, boolean isGuess) {
    readsLeft -= written.end();
    if (readsLeft < 0) {
      return;
    }
    StackMap result =
        StackMapReader.read(action.apply(written.instruction(), index, number), written.form());
    List<Object> operands = new ArrayList<>();
    for (MachineOperand operand : result.instruction().operands()) {
      operands.add(operand instanceof MachineOperand.Immediate it ? it.value() : operand);
    }
    byResult.merge(
        operands,
        new StackMapRepair(action, index, number, place.name(), isGuess, result),
        (earlier, later) -> later.isGuess() ? later : earlier);
  }
}
