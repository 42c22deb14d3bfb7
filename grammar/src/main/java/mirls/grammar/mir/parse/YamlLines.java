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

  /**
   * Whether a line starts with {@code %} among the keys of a function, and not under a {@code |}.
   */
  boolean isStrayDirective(int line) {
    int start = source.lineStart(line);
    if (at(start) != '%' || source.content().startsWith("%YAML", start) || at(start + 1) == 'T') {
      return false;
    }
    for (int above = line - 1;
        above >= 0 && !isMarker(above) && at(source.lineStart(above)) != '%';
        above--) {
      int afterKey = afterKey(source.lineStart(above));
      if (afterKey >= 0) {
        int value = skipBlanks(afterKey);
        return !source.content().startsWith("body", source.lineStart(above))
            && !opensBlockScalar(value)
            && at(value) != ';'
            && followsName(above);
      }
    }
    return false;
  }

  /**
   * A label in IR that lacks its indentation looks like a key too, but no function has been named
   * above it.
   */
  private boolean followsName(int line) {
    for (int above = line; above >= 0 && !isMarker(above); above--) {
      if (source.content().startsWith("name:", source.lineStart(above))) {
        return true;
      }
    }
    return false;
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
