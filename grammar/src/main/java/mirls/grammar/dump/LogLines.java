package mirls.grammar.dump;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** Steps through the lines of a log, each without its timestamp, colours and diff mark. */
final class LogLines {
  private static final char ESCAPE = '\u001B';

  /** A colour, an erasure, or the note in which Buildkite keeps the time. */
  private static final Pattern CONTROL =
      Pattern.compile("\\e(?:\\[[0-9;?]{0,40}[A-Za-z]|_[^\\a\\n]{0,80}\\a)");

  private static final String CONTROLS = "(?:" + CONTROL.pattern() + "){0,20}+";
  private static final String TIME =
      "(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?(?:Z|[+-]\\d\\d:?\\d\\d)?";

  /** GitLab numbers the stream after the time, and lit puts a bar before a command's output. */
  private static final Pattern PREFIX =
      Pattern.compile(
          CONTROLS
              + ("(?:(?:" + TIME + "(?: \\d\\d[OE]\\+?)?|\\[" + TIME + "]|\\[ *\\d+\\.\\d+s?])")
              + (CONTROLS + " ?)?(?:# \\| ?)?" + CONTROLS));

  private final String log;
  private final int limit;
  private final Margin margin;
  private @Nullable Matcher prefix;
  private int lineStart;
  private int start;
  private int end;
  private int next;
  private char mark;

  LogLines(String log, Span lines, Margin margin) {
    this.log = log;
    this.limit = lines.end();
    this.margin = margin;
    this.next = lines.start();
  }

  /** Placed on the line that holds an offset. */
  static LogLines at(String log, int offset) {
    LogLines line =
        new LogLines(
            log, new Span(log.lastIndexOf('\n', offset - 1) + 1, log.length()), Margin.NONE);
    line.advance();
    return line;
  }

  /** Moves to the next line; false if there is none. */
  boolean advance() {
    if (next >= limit) {
      return false;
    }
    lineStart = next;
    int feed = log.indexOf('\n', lineStart);
    end = feed < 0 || feed >= limit ? limit : feed;
    next = Math.min(limit, end + 1);
    start = at(lineStart) == '\uFEFF' ? lineStart + 1 : lineStart;
    trimEnd();
    if (mayHavePrefix()) {
      prefix = prefix == null ? PREFIX.matcher(log) : prefix;
      start = prefix.region(start, end).lookingAt() ? prefix.end() : start;
    }
    for (int last = start + margin.indent(); start < last && at(start) == ' '; ) {
      start++;
    }
    mark = margin.hasMarks() && " +-".indexOf(at(start)) >= 0 ? log.charAt(start++) : 0;
    return true;
  }

  private void trimEnd() {
    while (end > start) {
      char last = log.charAt(end - 1);
      int control = last == 'm' || last == 'K' ? controlEndingHere() : -1;
      if (control < 0 && last != '\r' && last != ' ' && last != '\t') {
        return;
      }
      end = control < 0 ? end - 1 : control;
    }
  }

  private int controlEndingHere() {
    int at = end - 2;
    while (at > start && (isDigit(log.charAt(at)) || log.charAt(at) == ';')) {
      at--;
    }
    return at > start && log.charAt(at) == '[' && log.charAt(at - 1) == ESCAPE ? at - 1 : -1;
  }

  /** Spares most lines the pattern, those that start with a slot index or a label too. */
  private boolean mayHavePrefix() {
    char first = at(start);
    return first == ESCAPE
        || first == '['
        || (first == '#' && at(start + 2) == '|')
        || (isDigit(first) && (at(start + 5) == ':' || at(start + 4) == '-'));
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private char at(int offset) {
    return offset < end ? log.charAt(offset) : '\n';
  }

  int lineStart() {
    return lineStart;
  }

  /** Where the line after this one starts. */
  int nextLine() {
    return next;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** {@code +}, {@code -} or a blank in a diff, and otherwise 0. */
  char mark() {
    return mark;
  }

  /** The first character, or a line feed if there is none. */
  char first() {
    return at(start);
  }

  boolean isBlank() {
    return start >= end;
  }

  boolean startsWith(String word) {
    return end - start >= word.length() && log.startsWith(word, start);
  }

  /** Where the code starts in a listing, whose lines may have a slot index and a tab. */
  int afterSlotIndex() {
    int at = start;
    while (isDigit(at(at))) {
      at++;
    }
    if (at > start && at(at) == 'B' && Character.isWhitespace(at(at + 1))) {
      return Math.min(end, at + 2);
    }
    return first() == '\t' ? start + 1 : start;
  }

  String text() {
    return textFrom(start);
  }

  String textFrom(int offset) {
    String text = log.substring(offset, end);
    return text.indexOf(ESCAPE) < 0 ? text : CONTROL.matcher(text).replaceAll("");
  }

  /** The same with blanks for the colours within, so that offsets hold. */
  String textInPlace(int offset) {
    String text = log.substring(offset, end);
    return text.indexOf(ESCAPE) < 0
        ? text
        : CONTROL.matcher(text).replaceAll(found -> " ".repeat(found.group().length()));
  }
}
