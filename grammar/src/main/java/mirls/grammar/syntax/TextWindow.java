package mirls.grammar.syntax;

import mirls.grammar.text.Span;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Shows a lexer one span of a text, uncopied, with offsets in UTF-16 units from its start. */
final class TextWindow implements CharStream {
  private final String text;
  private final int origin;
  private final int size;
  private int index;

  TextWindow(String text, Span span) {
    this.text = text;
    this.origin = span.start();
    this.size = span.length();
  }

  @Override
  public String getText(Interval interval) {
    return SharedStrings.of(text, origin + interval.a, origin + Math.min(interval.b + 1, size));
  }

  @Override
  public void consume() {
    index++;
  }

  @Override
  public int LA(int ahead) {
    int at = ahead > 0 ? index + ahead - 1 : index + ahead;
    return at >= 0 && at < size ? text.charAt(origin + at) : EOF;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int index() {
    return index;
  }

  @Override
  public void seek(int target) {
    index = target;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }
}
