package mirls.grammar.text;

/**
 * A part of the model. Its offsets count from the start of the {@link Piece} that holds it, so it
 * survives edits elsewhere; {@link Placed} turns them into offsets in the file.
 */
public interface Node {
  int start();

  int end();

  default Span span() {
    return new Span(start(), end());
  }
}
