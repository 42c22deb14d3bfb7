package mirls.grammar.ir.parse;

import java.util.stream.IntStream;
import mirls.grammar.syntax.SharedStrings;

/** Steps over names, strings and comments in a range of IR, far more cheaply than the lexer. */
final class Characters {
  private final String text;
  private final int limit;
  private int noCommentEndFrom = Integer.MAX_VALUE;

  Characters(String text, int limit) {
    this.text = text;
    this.limit = limit;
  }

  int limit() {
    return limit;
  }

  /** A line break stands in for whatever lies outside the range. */
  char at(int offset) {
    return offset >= 0 && offset < limit ? text.charAt(offset) : '\n';
  }

  String slice(int start, int end) {
    return SharedStrings.of(text, start, end);
  }

  boolean isWord(int offset, String word) {
    int end = offset + word.length();
    return end <= limit && text.startsWith(word, offset) && !isNamePart(at(end)) && at(end) != ':';
  }

  static boolean isNamePart(char c) {
    return isLetter(c) || (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '$';
  }

  static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  static boolean isLineBreak(char c) {
    return c == '\n' || c == '\r';
  }

  /** The end of a plain or quoted name; the offset itself if none starts there. */
  int nameEnd(int offset) {
    if (at(offset) == '"') {
      return Math.max(offset, stringEnd(offset));
    }
    int end = offset;
    while (isNamePart(at(end)) || at(end) == '\\') {
      end++;
    }
    return end;
  }

  /** The word that ends at an offset. */
  String wordBefore(int end) {
    int start = end;
    while (isNamePart(at(start - 1))) {
      start--;
    }
    boolean hasSigil = "%@!".indexOf(at(start - 1)) >= 0;
    return hasSigil ? "" : slice(start, end);
  }

  /** Where a range ends without its blanks, or a fallback if it holds nothing else. */
  int trimEnd(int start, int end, int fallback) {
    int last = end;
    while (last > start && isBlank(text.charAt(last - 1))) {
      last--;
    }
    return last > start ? last : fallback;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == 0;
  }

  int lineEnd(int offset) {
    int end = offset;
    while (!isLineBreak(at(end))) {
      end++;
    }
    return end;
  }

  /** Whether only blanks and comments follow on this line. */
  boolean endsLine(int offset) {
    return IntStream.rangeClosed(offset, skipTrivia(offset)).anyMatch(i -> isLineBreak(at(i)));
  }

  /** The first offset from here on that is in no blank and no comment. */
  int skipTrivia(int offset) {
    int next = offset;
    while (next < limit) {
      char c = text.charAt(next);
      if (isBlank(c) || isLineBreak(c)) {
        next++;
      } else if (c == ';') {
        next = lineEnd(next);
      } else {
        int end = opensComment(next) ? commentEnd(next) : -1;
        if (end < 0) {
          return next;
        }
        next = end;
      }
    }
    return limit;
  }

  boolean opensComment(int offset) {
    return at(offset) == '/' && at(offset + 1) == '*';
  }

  /** The end of the block comment that opens here, or -1. */
  int commentEnd(int open) {
    for (int i = open + 2; i + 1 < limit && i < noCommentEndFrom; i++) {
      if (text.charAt(i) == '*' && text.charAt(i + 1) == '/') {
        return i + 2;
      }
    }
    noCommentEndFrom = Math.min(noCommentEndFrom, open + 2);
    return -1;
  }

  /**
   * The end of the string that opens here, or -1. It may span lines, but not a {@code define}, and
   * a quote on a later line that is glued to a word rather opens the next string than closes this.
   */
  int stringEnd(int open) {
    boolean spansLines = false;
    for (int i = open + 1; i < limit; i++) {
      char c = text.charAt(i);
      if (c == '"') {
        boolean closes = !spansLines || " \t\r\n,():;=}]".indexOf(at(i + 1)) >= 0;
        return closes ? i + 1 : -1;
      }
      spansLines |= isLineBreak(c);
      if (spansLines && c == 'd' && isWord(i, "define") && startsLine(i)) {
        break;
      }
    }
    return -1;
  }

  private boolean startsLine(int offset) {
    int before = offset - 1;
    while (at(before) == ' ' || at(before) == '\t') {
      before--;
    }
    return isLineBreak(at(before));
  }
}
