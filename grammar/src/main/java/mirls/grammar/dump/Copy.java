package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mirls.grammar.text.Span;

/**
 * One print of one function.
 *
 * @param function without a sigil; empty if the log does not name it, and {@link Banner#MODULE} for
 *     the global variables of a module
 * @param span whole lines of the log
 */
public record Copy(String function, Shape shape, String log, Span span, Margin margin) {
  private static final int MOST_DIGITS = 9;
  private static final int CHUNK = 512;

  public enum Shape {
    MACHINE,
    IR,
    /** Only the blocks of one loop, with those around it. */
    LOOP
  }

  /** False for the global variables of a module. */
  public boolean isOfFunction() {
    return !function.equals(Banner.MODULE);
  }

  /** Of a diff, the lines that the pass left. */
  public List<CodeLine> lines() {
    return linesWithout('-');
  }

  /** The lines that the pass found, which only a diff has. */
  public List<CodeLine> earlierLines() {
    return linesWithout('+');
  }

  /** Whether the two are the same to the letter, margins and slot indexes included. */
  public boolean isSameText(Copy other) {
    if (span.length() != other.span.length()) {
      return false;
    }
    // Arrays are compared many times faster than regions of strings.
    char[] mine = new char[CHUNK];
    char[] theirs = new char[CHUNK];
    for (int done = 0; done < span.length(); done += CHUNK) {
      int count = Math.min(CHUNK, span.length() - done);
      log.getChars(span.start() + done, span.start() + done + count, mine, 0);
      other.log.getChars(other.span.start() + done, other.span.start() + done + count, theirs, 0);
      if (!Arrays.equals(mine, theirs)) {
        return false;
      }
    }
    return true;
  }

  /** The same lines with a text of their own, so that the rest of the log can be dropped. */
  public Copy detached() {
    return new Copy(
        function,
        shape,
        log.substring(span.start(), span.end()),
        new Span(0, span.length()),
        margin);
  }

  private List<CodeLine> linesWithout(char mark) {
    List<CodeLine> found = new ArrayList<>();
    LogLines line = new LogLines(log, span, margin);
    while (line.advance()) {
      if (line.mark() == mark) {
        continue;
      }
      int start = shape == Shape.MACHINE ? line.afterSlotIndex() : line.start();
      int digits = start - line.start() - "B\t".length();
      int slot =
          digits > 0 && digits <= MOST_DIGITS
              ? Integer.parseInt(log, line.start(), line.start() + digits, 10)
              : -1;
      String text = line.textFrom(start);
      if (shape == Shape.MACHINE ? ListingLines.isCode(text) : IrLines.isCode(text)) {
        found.add(new CodeLine(new Span(start, line.end()), text, slot));
      }
    }
    return found;
  }

  @Override
  public String toString() {
    return function + " at " + span;
  }
}
