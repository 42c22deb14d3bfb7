package mirls.grammar.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** An immutable text, and the one place that converts between offsets and positions. */
public final class SourceText {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final String content;
  private final int[] lineStarts;

  public SourceText(String content) {
    this(content, IntStream.concat(IntStream.of(0), lineStarts(content, 0, content.length())));
  }

  private SourceText(String content, IntStream lineStarts) {
    this.content = content;
    this.lineStarts = lineStarts.toArray();
  }

  /** The starts of the lines that follow the line breaks in a range. */
  private static IntStream lineStarts(String text, int from, int to) {
    IntStream.Builder starts = IntStream.builder();
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        starts.add(i + 1);
      }
    }
    return starts.build();
  }

  /** The text with one span replaced; only the lines around it are counted again. */
  public SourceText replace(Span span, String replacement) {
    String changed =
        content.substring(0, span.start()) + replacement + content.substring(span.end());
    int growth = changed.length() - content.length();
    // The character before the span may be a CR that gains or loses its LF.
    int from = Math.max(0, span.start() - 1);
    IntStream before = Arrays.stream(lineStarts, 0, lineOf(from) + 1);
    IntStream within = lineStarts(changed, from, span.end() + growth);
    IntStream after =
        Arrays.stream(lineStarts, lineOf(span.end()) + 1, lineCount()).map(start -> start + growth);
    return new SourceText(changed, IntStream.concat(IntStream.concat(before, within), after));
  }

  public String content() {
    return content;
  }

  public int length() {
    return content.length();
  }

  public String slice(Span span) {
    return content.substring(span.start(), span.end());
  }

  public int lineCount() {
    return lineStarts.length;
  }

  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  /** The offset of a line's first character; a byte order mark belongs to no line. */
  public int lineStart(int line) {
    if (line >= lineStarts.length) {
      return length();
    }
    return line == 0 && length() > 0 && content.charAt(0) == BYTE_ORDER_MARK ? 1 : lineStarts[line];
  }

  /** The offset of a line's break, or of the end of the text. */
  public int lineEnd(int line) {
    if (line + 1 >= lineStarts.length) {
      return length();
    }
    int last = lineStarts[line + 1] - 1;
    return content.startsWith("\r\n", last - 1) ? last - 1 : last;
  }

  /** A line without its break. */
  public Span line(int line) {
    return new Span(lineStart(line), lineEnd(line));
  }

  /** The offset of a line's first character that is no blank, or else of its end. */
  public int firstNonBlank(int line) {
    int offset = lineStart(line);
    while (offset < length() && (content.charAt(offset) == ' ' || content.charAt(offset) == '\t')) {
      offset++;
    }
    return offset;
  }

  /** The blanks that the line with this offset starts with. */
  public String indentationAt(int offset) {
    int line = lineOf(offset);
    return content.substring(lineStart(line), firstNonBlank(line));
  }

  /** The line break that new lines should end with: that of the first line. */
  public String lineBreak() {
    return lineCount() > 1 ? content.substring(lineEnd(0), lineStarts[1]) : "\n";
  }

  public Position positionOf(int offset) {
    int clamped = Math.max(0, Math.min(offset, length()));
    int line = lineOf(clamped);
    return new Position(line, clamped - lineStarts[line]);
  }

  /** A position past the end of its line or of the text means that end. */
  public int offsetOf(Position position) {
    if (position.line() >= lineCount()) {
      return length();
    }
    int line = Math.max(0, position.line());
    int width = lineEnd(line) - lineStarts[line];
    return lineStarts[line] + Math.max(0, Math.min(position.column(), width));
  }
}
