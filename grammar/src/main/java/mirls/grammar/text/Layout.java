package mirls.grammar.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pieces in source order, each at an offset from the origin of whatever holds the layout. */
public final class Layout<T extends Node> {
  private final int[] offsets;
  private final List<Piece<T>> pieces;

  /** Lays out pieces whose spans are known in the file, to count from {@code origin}. */
  public Layout(int origin, List<Span> spans, List<Piece<T>> pieces) {
    this.offsets = new int[spans.size()];
    Arrays.setAll(offsets, index -> spans.get(index).start() - origin);
    this.pieces = List.copyOf(pieces);
  }

  public static <T extends Node> Layout<T> empty() {
    return new Layout<>(0, List.of(), List.of());
  }

  public int size() {
    return offsets.length;
  }

  public int offset(int index) {
    return offsets[index];
  }

  public Piece<T> piece(int index) {
    return pieces.get(index);
  }

  /** The index of the last piece that starts at or before an offset, or -1. */
  public int indexAt(int offset) {
    int found = Arrays.binarySearch(offsets, offset);
    return found >= 0 ? found : -found - 2;
  }

  /** The nodes of one kind, placed in a file in which the layout's holder is at {@code origin}. */
  public <K extends T> List<Placed<K>> all(int origin, Class<K> kind) {
    List<Placed<K>> placed = new ArrayList<>();
    for (int i = 0; i < offsets.length; i++) {
      for (T node : pieces.get(i).nodes()) {
        if (kind.isInstance(node)) {
          placed.add(new Placed<>(origin + offsets[i], kind.cast(node)));
        }
      }
    }
    return placed;
  }

  /** The node that touches a file offset. */
  public Optional<Placed<T>> at(int origin, int offset) {
    int index = indexAt(offset - origin);
    if (index < 0) {
      return Optional.empty();
    }
    return pieces.get(index).nodes().stream()
        .map(node -> new Placed<>(origin + offsets[index], node))
        .filter(placed -> placed.span().touches(offset))
        .findFirst();
  }

  /** The problems of all pieces, counted from the layout's origin. */
  public List<Diagnostic> problems() {
    List<Diagnostic> problems = new ArrayList<>();
    for (int i = 0; i < offsets.length; i++) {
      for (Diagnostic problem : pieces.get(i).problems()) {
        problems.add(problem.shift(offsets[i]));
      }
    }
    return problems;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout<?> that
        && Arrays.equals(offsets, that.offsets)
        && pieces.equals(that.pieces);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(offsets) + pieces.hashCode();
  }

  @Override
  public String toString() {
    return Arrays.toString(offsets) + pieces;
  }
}
