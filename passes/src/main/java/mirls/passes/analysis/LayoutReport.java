package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.scope.SymbolChanges;

/**
 * The results of the units in one layout, piece by piece. Most units are a line of metadata without
 * a finding, and an edit within a function must not cost a look at each of them.
 *
 * @param notable the pieces that have a result which {@link UnitResult#isNotable is notable}
 */
record LayoutReport<T extends Node>(
    Layout<T> layout, List<List<UnitResult>> results, BitSet notable) {
  /** How many pieces at either end a later layout shares with this one. */
  record Shared(int head, int tail) {
    <I> List<I> between(List<I> all) {
      return all.subList(head, all.size() - tail);
    }
  }

  static <T extends Node> LayoutReport<T> empty() {
    return new LayoutReport<>(Layout.empty(), List.of(), new BitSet(0));
  }

  Shared sharedWith(Layout<T> later) {
    int head = layout.firstUnshared(later, 0);
    return new Shared(
        head, Math.min(layout.sharedTail(later), Math.min(layout.size(), later.size()) - head));
  }

  /** The nodes that only one of the two layouts may have. */
  Stream<T> touched(Layout<T> later, Shared shared) {
    return Stream.of(layout, later)
        .flatMap(it -> IntStream.range(shared.head, it.size() - shared.tail).mapToObj(it::piece))
        .flatMap(piece -> piece.nodes().stream());
  }

  /** The results of the large units whose text alone has changed. */
  List<UnitResult> edited(Shared shared, SymbolChanges changes) {
    return shared.between(results).stream()
        .flatMap(List::stream)
        .filter(it -> it.large() != null && it.reads().survive(changes))
        .toList();
  }

  /** Keeps the results that still hold in a later layout, and checks the other units. */
  LayoutReport<T> next(
      Layout<T> later,
      Shared shared,
      SymbolChanges changes,
      Workers workers,
      Function<Placed<T>, UnitResult> check) {
    int oldEnd = layout.size() - shared.tail;
    int newEnd = later.size() - shared.tail;
    List<List<UnitResult>> kept = new ArrayList<>(later.size());
    kept.addAll(results.subList(0, shared.head));
    kept.addAll(Collections.nCopies(newEnd - shared.head, List.of()));
    kept.addAll(results.subList(oldEnd, results.size()));
    BitSet keptNotable = notable.get(0, shared.head);
    notable.stream()
        .filter(index -> index >= oldEnd)
        .forEach(index -> keptNotable.set(index - oldEnd + newEnd));

    BitSet stale = new BitSet();
    stale.set(shared.head, newEnd);
    (changes.names().isEmpty() ? keptNotable.stream() : IntStream.range(0, kept.size()))
        .filter(index -> !survive(kept.get(index), changes))
        .forEach(stale::set);
    return new LayoutReport<>(later, kept, keptNotable)
        .replace(stale, workers, (piece, node) -> check.apply(unit(later, piece, node)));
  }

  /** Completes the results that await advice. */
  LayoutReport<T> advised(Workers workers, BiFunction<Placed<T>, UnitResult, UnitResult> advise) {
    BitSet waiting = new BitSet();
    awaitingAdvice().forEach(waiting::set);
    return new LayoutReport<>(layout, new ArrayList<>(results), (BitSet) notable.clone())
        .replace(
            waiting,
            workers,
            (piece, node) -> {
              UnitResult result = results.get(piece).get(node);
              return result.awaitsAdvice()
                  ? advise.apply(unit(layout, piece, node), result)
                  : result;
            });
  }

  boolean awaitsAdvice() {
    return awaitingAdvice().findAny().isPresent();
  }

  /** Adds the findings and the advice, counted from the start of the file. */
  void collect(List<Diagnostic> found) {
    notable.stream()
        .forEach(
            piece -> {
              for (UnitResult result : results.get(piece)) {
                result.diagnostics().forEach(it -> found.add(it.shift(layout.offset(piece))));
                result.advice().forEach(it -> found.add(it.shift(layout.offset(piece))));
              }
            });
  }

  private IntStream awaitingAdvice() {
    return notable.stream()
        .filter(piece -> results.get(piece).stream().anyMatch(UnitResult::awaitsAdvice));
  }

  /** Changes this report, which no one else may have yet. */
  private LayoutReport<T> replace(
      BitSet pieces, Workers workers, BiFunction<Integer, Integer, UnitResult> check) {
    List<Integer> indices = pieces.stream().boxed().toList();
    List<List<UnitResult>> fresh = workers.map(indices, piece -> checkPiece(piece, check));
    for (int at = 0; at < indices.size(); at++) {
      results.set(indices.get(at), fresh.get(at));
      notable.set(indices.get(at), isNotable(fresh.get(at)));
    }
    return this;
  }

  private List<UnitResult> checkPiece(int piece, BiFunction<Integer, Integer, UnitResult> check) {
    int nodes = layout.piece(piece).nodes().size();
    return nodes == 1
        ? List.of(check.apply(piece, 0))
        : IntStream.range(0, nodes).mapToObj(node -> check.apply(piece, node)).toList();
  }

  private static <T extends Node> Placed<T> unit(Layout<T> layout, int piece, int node) {
    return new Placed<>(layout.offset(piece), layout.piece(piece).nodes().get(node));
  }

  private static boolean isNotable(List<UnitResult> piece) {
    return piece.size() != 1 || piece.get(0).isNotable();
  }

  private static boolean survive(List<UnitResult> piece, SymbolChanges changes) {
    for (UnitResult result : piece) {
      if (!result.reads().survive(changes)) {
        return false;
      }
    }
    return true;
  }
}
