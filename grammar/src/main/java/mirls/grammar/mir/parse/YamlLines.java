package mirls.grammar.mir.parse;

import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Reads the outline of YAML line by line: indentation, comments, markers and keys. */
record YamlLines(SourceText source) {
  /** The character at an offset; a line break past the end. */
  char at(int offset) {
    return offset < source.length() ? source.content().charAt(offset) : '\n';
  }

  char first(int line) {
    return at(source.firstNonBlank(line));
  }

  boolean isBlankOrComment(int line) {
    char first = first(line);
    return first == '#' || isLineBreak(first);
  }

  /** Only spaces indent. */
  int indent(int line) {
    int start = source.lineStart(line);
    int offset = start;
    while (at(offset) == ' ') {
      offset++;
    }
    return offset - start;
  }

  /** Whether a line starts with {@code ---} or {@code ...}. */
  boolean isMarker(int line) {
    int start = source.lineStart(line);
    char c = at(start);
    return (c == '-' || c == '.')
        && at(start + 1) == c
        && at(start + 2) == c
        && at(start + 3) <= ' ';
  }

  /** The offset after the colon of a plain key that starts here, or -1. */
  int afterKey(int start) {
    int offset = start;
    while (Character.isLetterOrDigit(at(offset))
        || at(offset) == '_'
        || (offset > start && at(offset) == '-')) {
      offset++;
    }
    int colon = skipBlanks(offset);
    return offset > start && at(colon) == ':' && at(colon + 1) <= ' ' ? colon + 1 : -1;
  }

  /** The next offset, up to a limit, that is in no blank, line break or comment. */
  int skipTrivia(int start, int limit) {
    int offset = start;
    while (offset < limit && (at(offset) <= ' ' || at(offset) == '#')) {
      offset = at(offset) == '#' ? source.lineEnd(source.lineOf(offset)) : offset + 1;
    }
    return Math.min(offset, limit);
  }

  boolean opensBlockScalar(int offset) {
    return at(offset) == '|' || at(offset) == '>';
  }

  /** A line without the blanks around it. */
  Span trimmed(int line) {
    int start = source.firstNonBlank(line);
    int end = source.lineEnd(line);
    while (end > start && at(end - 1) <= ' ') {
      end--;
    }
    return new Span(start, Math.max(start, end));
  }

  private int skipBlanks(int start) {
    int offset = start;
    while (at(offset) == ' ' || at(offset) == '\t') {
      offset++;
    }
    return offset;
  }

  private static boolean isLineBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
