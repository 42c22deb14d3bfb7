package mirls.grammar.mir.parse;

import java.util.function.IntPredicate;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.syntax.Borders;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Finds the borders of the statements in one body, whatever is around it. */
final class BodyScanner {
  /** How many further lines a block comment may take. */
  private static final int COMMENT_LINES = 8;

  private final SourceText source;
  private final Borders<MachineStatement> borders;

  BodyScanner(SourceText source, Reuse<MachineStatement> oldLines) {
    this.source = source;
    this.borders = new Borders<>(oldLines, COMMENT_LINES);
  }

  Borders<MachineStatement> borders() {
    return borders;
  }

  /** Adds the statements from one line up to another, skipping over those that no edit moved. */
  void scan(int firstLine, int endLine) {
    int limit = source.lineStart(endLine);
    for (int line = firstLine; line < endLine; ) {
      int first = source.firstNonBlank(line);
      if (isBlankOrComment(first)) {
        line++;
      } else {
        int next = borders.skipSettled(first, limit);
        line = addLine(next, next == first ? line : source.lineOf(next), endLine);
      }
    }
  }

  /** The same for a body with foreign lines in it. Each line is looked at. */
  void scanAnew(int firstLine, int endLine, IntPredicate isForeign) {
    for (int line = firstLine; line < endLine; ) {
      int first = source.firstNonBlank(line);
      line =
          isBlankOrComment(first) || isForeign.test(line)
              ? line + 1
              : addLine(first, line, endLine);
    }
  }

  private boolean isBlankOrComment(int first) {
    char c = at(first);
    return c == '\n' || c == '\r' || c == ';';
  }

  /** Adds a line, with those that a block comment joins to it, and returns the line after them. */
  private int addLine(int first, int line, int limit) {
    int start = first;
    int last = line;
    int lineEnd = source.lineEnd(line);
    int end = start;
    boolean commentsClose = true;
    for (int i = start; i < lineEnd && at(i) != ';'; i++) {
      char c = at(i);
      if (c == '"') {
        i = closingQuote(i, lineEnd);
      } else if (commentsClose && c == '/' && at(i + 1) == '*') {
        int close = commentEnd(i, source.lineEnd(Math.min(last + COMMENT_LINES, limit - 1)));
        commentsClose = close >= 0;
        if (commentsClose) {
          i = close - 1;
          last = source.lineOf(i);
          lineEnd = source.lineEnd(last);
          start = end == start ? close : start;
          end = Math.max(end, start);
          continue;
        }
      }
      end = c == ' ' || c == '\t' ? end : i + 1;
    }
    if (end > start) {
      borders.add(new Span(start, end));
    }
    return last + 1;
  }

  private int closingQuote(int open, int lineEnd) {
    int i = open + 1;
    while (i < lineEnd && at(i) != '"') {
      i++;
    }
    return Math.min(i, lineEnd - 1);
  }

  /** The end of a block comment, or -1 if another one opens first. */
  private int commentEnd(int open, int limit) {
    boolean spansLines = false;
    for (int i = open + 2; i + 1 < limit; i++) {
      if (at(i) == '*' && at(i + 1) == '/') {
        return i + 2;
      }
      spansLines |= at(i) == '\n';
      if (spansLines && at(i) == '/' && at(i + 1) == '*') {
        break;
      }
    }
    return -1;
  }

  private char at(int offset) {
    return offset < source.length() ? source.content().charAt(offset) : '\n';
  }
}
