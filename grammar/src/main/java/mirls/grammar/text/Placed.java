package mirls.grammar.text;

/** A node together with the file offset from which it, and all within it, count. */
public record Placed<T extends Node>(int origin, T node) {
  public Span span() {
    return span(node);
  }

  /** Where in the file a part of this node is. */
  public Span span(Node part) {
    return new Span(origin + part.start(), origin + part.end());
  }

  /** A part of this node, placed like it. */
  public <P extends Node> Placed<P> with(P part) {
    return new Placed<>(origin, part);
  }
}
