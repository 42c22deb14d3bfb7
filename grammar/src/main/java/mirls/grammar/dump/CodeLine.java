package mirls.grammar.dump;

import mirls.grammar.text.Span;

/**
 * A line as LLVM printed it, without what the log put around it and without its slot index.
 *
 * @param span where it is in the log
 * @param slot the number of its slot index, or -1
 */
public record CodeLine(Span span, String text, int slot) {
  public Span withoutIndentation() {
    return new Span(span.start() + text.length() - text.stripLeading().length(), span.end());
  }
}
