package mirls.server.workspace;

import mirls.grammar.text.Position;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Text that replaces a range of a document. */
public record TextChange(Position start, Position end, String text) {
  public static TextChange whole(String text) {
    return new TextChange(new Position(0, 0), new Position(Integer.MAX_VALUE, 0), text);
  }

  Span spanIn(SourceText source) {
    return Span.at(source.offsetOf(start)).union(Span.at(source.offsetOf(end)));
  }
}
