package mirls.grammar.text;

/** A half-open range of UTF-16 offsets. */
public record Span(int start, int end) {
  public static Span at(int offset) {
    return new Span(offset, offset);
  }

  public int length() {
    return end - start;
  }

  public Span shift(int distance) {
    return distance == 0 ? this : new Span(start + distance, end + distance);
  }

  /** The end counts too, as a cursor just behind a word is still on it. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean touches(Span other) {
    return start <= other.end && other.start <= end;
  }

  public Span union(Span other) {
    return new Span(Math.min(start, other.start), Math.max(end, other.end));
  }
}
