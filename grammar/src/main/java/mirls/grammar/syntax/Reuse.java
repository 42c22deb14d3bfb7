package mirls.grammar.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/** Finds the pieces of a file's previous version that a change left alone. */
public final class Reuse<T extends Node> {
  /** A piece of the previous version, in its layout. */
  private record Old<T extends Node>(Layout<T> layout, int index) {}

  /**
   * Old pieces from one index up to another, and where their layout's origin is in the new text.
   */
  record Run<T extends Node>(Layout<T> layout, int from, int to, int origin) {
    /** Where in the new text the piece after the run starts. */
    int end() {
      return origin + layout.offset(to);
    }
  }

  private final Change change;
  private final IntFunction<Optional<Old<T>>> oldPieceStartingAt;

  private Reuse(Change change, IntFunction<Optional<Old<T>>> oldPieceStartingAt) {
    this.change = change;
    this.oldPieceStartingAt = oldPieceStartingAt;
  }

  public static <T extends Node> Reuse<T> none() {
    return new Reuse<>(new Change(0, 0, 0), start -> Optional.empty());
  }

  /** Reuses the pieces of a layout that counts from the start of the file. */
  public static <T extends Node> Reuse<T> of(Layout<T> old, Change change) {
    return new Reuse<>(change, start -> startingAt(old, start));
  }

  /** Reuses the pieces within the pieces of a layout, whichever of those they now belong to. */
  public static <O extends Node, T extends Node> Reuse<T> within(
      Layout<O> old, Change change, Function<O, Layout<T>> inner) {
    return new Reuse<>(
        change,
        start -> {
          int index = old.indexAt(start);
          if (index < 0 || old.piece(index).nodes().isEmpty()) {
            return Optional.empty();
          }
          Layout<T> layout = inner.apply(old.piece(index).nodes().get(0));
          return startingAt(layout, start - old.offset(index));
        });
  }

  /** The piece that the text at this span of the new version parsed to before. */
  public Optional<Piece<T>> find(Span span) {
    return startingLike(span).filter(piece -> piece.length() == span.length());
  }

  /** The piece that started with the text at this span of the new version. */
  public Optional<Piece<T>> startingLike(Span span) {
    return old(span.start(), span.end()).map(old -> old.layout.piece(old.index));
  }

  /** Lays out these spans, parsing only those that are new. */
  public Layout<T> layOut(
      int origin, List<Span> spans, Workers workers, Function<Span, Piece<T>> parse) {
    Borders<T> borders = new Borders<>(this, 0);
    spans.forEach(borders::add);
    return borders.layOut(origin, workers, parse);
  }

  List<Piece<T>> pieces(List<Span> spans, Workers workers, Function<Span, Piece<T>> parse) {
    return workers.map(spans, span -> find(span).orElseGet(() -> parse.apply(span)));
  }

  /**
   * The old pieces from an offset on whose borders cannot have moved, or null if there are none.
   * Finding the end of a sound piece takes a look at the next {@code sight} pieces at most, if
   * these are sound too; a faulty one may have looked anywhere, for a closing quote.
   */
  @Nullable Run<T> settledFrom(int start, int limit, int sight) {
    Old<T> first = start == change.newEnd() ? null : old(start, start + 1).orElse(null);
    if (first == null) {
      return null;
    }
    Layout<T> layout = first.layout;
    int origin = start - layout.offset(first.index);
    int horizon = start < change.start() ? Math.min(limit, change.start()) : limit;
    int unsettled = Math.min(layout.indexAt(horizon - 1 - origin), layout.nextFaulty(first.index));
    int to = unsettled - sight;
    return to > first.index ? new Run<>(layout, first.index, to, origin) : null;
  }

  private Optional<Old<T>> old(int start, int end) {
    int oldStart = change.oldStartOf(start, end);
    return oldStart < 0 ? Optional.empty() : oldPieceStartingAt.apply(oldStart);
  }

  private static <T extends Node> Optional<Old<T>> startingAt(Layout<T> layout, int offset) {
    int index = layout.indexAt(offset);
    boolean startsThere = index >= 0 && layout.offset(index) == offset;
    return startsThere ? Optional.of(new Old<>(layout, index)) : Optional.empty();
  }
}
