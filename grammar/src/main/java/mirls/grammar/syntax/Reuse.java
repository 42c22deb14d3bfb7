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

/** Finds the pieces of a file's previous version that a change left alone. */
public final class Reuse<T extends Node> {
  private final Change change;
  private final IntFunction<Optional<Piece<T>>> oldPieceStartingAt;

  private Reuse(Change change, IntFunction<Optional<Piece<T>>> oldPieceStartingAt) {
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
    int oldStart = change.oldStartOf(span.start(), span.end());
    if (oldStart < 0) {
      return Optional.empty();
    }
    return oldPieceStartingAt.apply(oldStart).filter(piece -> piece.length() == span.length());
  }

  /** Lays out these spans, parsing only those that are new. */
  public Layout<T> layOut(
      int origin, List<Span> spans, Workers workers, Function<Span, Piece<T>> parse) {
    List<Piece<T>> pieces =
        workers.map(spans, span -> find(span).orElseGet(() -> parse.apply(span)));
    return new Layout<>(origin, spans, pieces);
  }

  private static <T extends Node> Optional<Piece<T>> startingAt(Layout<T> layout, int offset) {
    int index = layout.indexAt(offset);
    boolean startsThere = index >= 0 && layout.offset(index) == offset;
    return startsThere ? Optional.of(layout.piece(index)) : Optional.empty();
  }
}
