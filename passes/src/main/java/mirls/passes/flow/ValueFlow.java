package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Where one value is defined and read, and what follows from that. An instruction reads before it
 * defines. An answer takes time in proportion to the blocks that the value passes through.
 */
public record ValueFlow(Graph graph, List<Point> definitions, List<Point> reads) {
  /** Whether every path from the entry to a point passes a definition. */
  public boolean isDefinedAt(Point point) {
    return definitions.size() == 1
        ? graph.dominators().precedes(definitions.get(0), point)
        : !search(point, new ArrayList<>());
  }

  /**
   * The definitions from which some path leads to a point without passing another, in source order.
   */
  public List<Point> reaching(Point point) {
    List<Point> found = new ArrayList<>();
    search(point, found);
    return found.stream()
        .distinct()
        .sorted(Comparator.comparingInt(Point::block).thenComparingInt(Point::position))
        .toList();
  }

  /** Whether some path from just after a point reads the value before it is defined again. */
  public boolean isLiveAfter(Point point) {
    Map<Integer, List<Point>> defined = byBlock(definitions);
    Map<Integer, List<Point>> read = byBlock(reads);
    Deque<Point> open = new ArrayDeque<>(List.of(point));
    BitSet entered = new BitSet();
    while (!open.isEmpty()) {
      Point from = open.pop();
      long nextRead = next(read, from);
      long nextDefinition = next(defined, from);
      if (nextRead != Long.MAX_VALUE && nextRead <= nextDefinition) {
        return true;
      }
      for (int successor :
          nextDefinition == Long.MAX_VALUE ? graph.successors(from.block()) : List.<Integer>of()) {
        if (!entered.get(successor)) {
          entered.set(successor);
          open.push(Point.startOf(successor));
        }
      }
    }
    return false;
  }

  /**
   * Collects the definitions that reach a point, and tells whether the function's entry does too.
   */
  private boolean search(Point point, List<Point> found) {
    Map<Integer, List<Point>> defined = byBlock(definitions);
    Deque<Point> open = new ArrayDeque<>(List.of(point));
    BitSet entered = new BitSet();
    boolean meetsEntry = false;
    while (!open.isEmpty()) {
      Point from = open.pop();
      Optional<Point> last =
          defined.getOrDefault(from.block(), List.of()).stream()
              .filter(it -> it.position() < from.position())
              .max(Comparator.comparingInt(Point::position));
      if (last.isPresent()) {
        found.add(last.get());
        continue;
      }
      meetsEntry |= from.block() == 0;
      for (int predecessor : graph.predecessors(from.block())) {
        if (!entered.get(predecessor)) {
          entered.set(predecessor);
          open.push(Point.endOf(predecessor));
        }
      }
    }
    return meetsEntry;
  }

  private static long next(Map<Integer, List<Point>> points, Point from) {
    return points.getOrDefault(from.block(), List.of()).stream()
        .mapToLong(Point::position)
        .filter(position -> position > from.position())
        .min()
        .orElse(Long.MAX_VALUE);
  }

  private static Map<Integer, List<Point>> byBlock(List<Point> points) {
    return points.stream().collect(Collectors.groupingBy(Point::block));
  }
}
