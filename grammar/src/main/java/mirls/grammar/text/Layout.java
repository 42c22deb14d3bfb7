package mirls.grammar.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pieces in source order, each at an offset from the origin of whatever holds the layout. */
public final class Layout<T extends Node> {
  private final int[] offsets;
  private final List<Piece<T>> pieces;

  /** The indices of the pieces that have problems. */
  private final int[] faulty;

  /** These have the forms of all pieces. After an edit, others may too. */
  private final Releases readers;

  /** Takes a known number of pieces, in source order. */
  public static final class Builder<T extends Node> {
    private final int[] offsets;
    private final List<Piece<T>> pieces;
    private final IntStream.Builder faulty = IntStream.builder();
    private Releases readers = Releases.ALL;

    public Builder(int size) {
      offsets = new int[size];
      pieces = new ArrayList<>(size);
    }

    public void add(int offset, Piece<T> piece) {
      if (!piece.problems().isEmpty()) {
        faulty.add(pieces.size());
      }
      for (int use = 0; use < piece.forms().size(); use++) {
        Form form = piece.forms().get(use).form();
        readers = readers.within(form.first(), form.last());
      }
      offsets[pieces.size()] = offset;
      pieces.add(piece);
    }

    /** Adds pieces of another layout, none of which has problems, moved by a distance. */
    public void addSound(Layout<T> other, int from, int to, int distance) {
      int first = pieces.size();
      for (int index = from; index < to; index++) {
        offsets[first + index - from] = other.offsets[index] + distance;
      }
      pieces.addAll(other.pieces.subList(from, to));
      readers = readers.within(other.readers.first(), other.readers.last());
    }

    public Layout<T> build() {
      return new Layout<>(offsets, pieces, faulty.build().toArray(), readers);
    }
  }

  private Layout(int[] offsets, List<Piece<T>> pieces, int[] faulty, Releases readers) {
    this.readers = readers;
    this.offsets = offsets;
    this.pieces = pieces;
    this.faulty = faulty;
  }

  public static <T extends Node> Layout<T> empty() {
    return new Layout<>(new int[0], List.of(), new int[0], Releases.ALL);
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

  /** The first index from this one on whose piece has problems, or else the size. */
  public int nextFaulty(int from) {
    int next = Offsets.countBelow(faulty, from);
    return next < faulty.length ? faulty[next] : size();
  }

  /** The first index from this one on at which another layout does not hold the very same piece. */
  @SuppressWarnings("ReferenceEquality")
  public int firstUnshared(Layout<T> other, int from) {
    int limit = Math.min(size(), other.size());
    int index = from;
    while (index < limit && pieces.get(index) == other.pieces.get(index)) {
      index++;
    }
    return index;
  }

  /** How many of the very same pieces this and another layout end with. */
  @SuppressWarnings("ReferenceEquality")
  public int sharedTail(Layout<T> other) {
    int limit = Math.min(size(), other.size());
    int count = 0;
    while (count < limit
        && pieces.get(size() - 1 - count) == other.pieces.get(other.size() - 1 - count)) {
      count++;
    }
    return count;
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

  /** Only the pieces with some indices, each at its offset. */
  public Layout<T> keeping(BitSet indices) {
    Builder<T> kept = new Builder<>(indices.cardinality());
    indices.stream().forEach(index -> kept.add(offsets[index], pieces.get(index)));
    return kept.build();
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
    for (int i : faulty) {
      for (Diagnostic problem : pieces.get(i).problems()) {
        problems.add(problem.shift(offsets[i]));
      }
    }
    return problems;
  }

  /** True only if a release has the forms of all pieces. */
  public boolean suits(int major) {
    return readers.has(major);
  }

  /** The forms of all pieces, counted from the layout's origin. */
  public List<Form.Use> forms() {
    return forms(form -> true);
  }

  /** Of those, the first of each kind. */
  public List<Form.Use> firstForms() {
    return forms(Collections.newSetFromMap(new IdentityHashMap<Form, Boolean>())::add);
  }

  private List<Form.Use> forms(Predicate<Form> wanted) {
    List<Form.Use> forms = new ArrayList<>();
    boolean hasAny = !readers.equals(Releases.ALL);
    for (int i = 0; hasAny && i < offsets.length; i++) {
      List<Form.Use> own = pieces.get(i).forms();
      for (int use = 0; use < own.size(); use++) {
        if (wanted.test(own.get(use).form())) {
          forms.add(own.get(use).shift(offsets[i]));
        }
      }
    }
    return forms;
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
