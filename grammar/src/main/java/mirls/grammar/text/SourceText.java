package mirls.grammar.text;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An immutable text, and the one place that converts between offsets and positions. */
public final class SourceText {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final String content;
  private final int[] lineStarts;

  /** The answers of {@link #find}, which an edit updates without searching the whole text again. */
  private final Map<String, int[]> found = new ConcurrentHashMap<>();

  public SourceText(String content) {
    this(content, Offsets.lineStarts(content));
  }

  private SourceText(String content, int[] lineStarts) {
    this.content = content;
    this.lineStarts = lineStarts;
  }

  /** The text with one span replaced; only the lines around it are read again. */
  public SourceText replace(Span span, String replacement) {
    String changed =
        String.join(replacement, content.substring(0, span.start()), content.substring(span.end()));
    int growth = changed.length() - content.length();
    // The line before may end with a CR that gains or loses its LF.
    int from = lineStarts[Math.max(0, lineOf(span.start()) - 1)];
    int to = lineStart(lineOf(span.end()) + 1);
    String lines = changed.substring(from, to + growth);
    SourceText next =
        new SourceText(
            changed, Offsets.splice(lineStarts, from, to + 1, Offsets.lineStarts(lines), growth));
    found.forEach(
        (word, offsets) ->
            next.found.put(
                word, Offsets.splice(offsets, from, to, Offsets.search(lines, word), growth)));
    return next;
  }

  /**
   * The first offset from here on at which a word stands, or -1. It is for the few keywords that
   * each version is searched for, as their places are kept. The word holds no line break.
   */
  public int find(String word, int from) {
    int[] offsets = found.computeIfAbsent(word, unknown -> Offsets.search(content, word));
    int index = Offsets.countBelow(offsets, from);
    return index < offsets.length ? offsets[index] : -1;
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
