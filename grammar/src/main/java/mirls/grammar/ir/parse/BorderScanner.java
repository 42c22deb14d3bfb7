package mirls.grammar.ir.parse;

import java.util.List;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.Borders;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Span;

/** Finds the borders of entities and of the statements in a function, without parsing them. */
final class BorderScanner {
  private enum Within {
    ENTITY,
    HEADER,
    BODY
  }

  /** What starts a line is told from up to two pieces: a label, and the statement beside it. */
  static final int SIGHT = 2;

  private static final List<String> DATA_KEYWORDS = List.of("prefix", "prologue", "personality");

  /** The characters that bear on where a piece ends; 'd' may start {@code define}. */
  private static final boolean[] TELLING = table("\r\n;\"/()[]{}d");

  private final Characters text;
  private final Starts starts;
  private final Reuse<Statement> oldStatements;

  // What the last scanned piece left behind.
  private int depth;
  private int braces;
  private boolean openedBody;

  // What a header has shown up to an offset, so that each of its braces need not search it anew.
  private int headerSeen;
  private boolean headerHasName;
  private boolean headerHasData;

  BorderScanner(String content, int limit, Reuse<Statement> oldStatements) {
    this.oldStatements = oldStatements;
    text = new Characters(content, limit);
    starts = new Starts(text);
  }

  int skipTrivia(int offset) {
    return text.skipTrivia(offset);
  }

  /** The entity that starts at an offset, which is in no blank or comment. */
  EntityBorders entityAt(int start) {
    if (starts.statement(start)) {
      return function(Span.at(start));
    }
    boolean defines = text.isWord(start, "define");
    Span first = new Span(start, pieceEnd(start, defines ? Within.HEADER : Within.ENTITY));
    return defines || openedBody ? function(first) : EntityBorders.entity(first);
  }

  private EntityBorders function(Span header) {
    Borders<Statement> statements = new Borders<>(oldStatements, SIGHT);
    int end = header.end();
    int next = text.skipTrivia(end);
    while (next < text.limit() && text.at(next) != '}' && !starts.entity(next)) {
      next = statements.skipSettled(next, text.limit());
      int label = starts.labelEnd(next);
      end = label >= 0 ? label : pieceEnd(next, Within.BODY);
      statements.add(new Span(next, end));
      next = text.skipTrivia(end);
    }
    boolean closed = text.at(next) == '}';
    return new EntityBorders(
        new Span(header.start(), closed ? next + 1 : end), header, statements, closed);
  }

  private int pieceEnd(int start, Within within) {
    depth = 0;
    braces = 0;
    openedBody = false;
    headerSeen = start;
    headerHasName = false;
    headerHasData = false;
    int end = start;
    int next = start;
    while (next < text.limit()) {
      char c = text.at(next);
      if (isPlain(c)) {
        int first = next;
        do {
          next++;
        } while (isPlain(text.at(next)));
        end = text.trimEnd(first, next, end);
      } else if (c == ';' || Characters.isLineBreak(c)) {
        next = text.skipTrivia(next);
        if (next == text.limit() || startsAnother(next, end, within)) {
          return end;
        }
      } else if (c == '"' || text.opensComment(next)) {
        int closed = c == '"' ? text.stringEnd(next) : text.commentEnd(next);
        if (closed < 0) {
          return text.lineEnd(next);
        }
        end = c == '"' ? closed : end;
        next = closed;
      } else if (next > start && endsBefore(next, c, within)) {
        return end;
      } else if (c == '{' && within != Within.BODY && opensBody(end, next, within)) {
        openedBody = true;
        return next + 1;
      } else {
        nest(c);
        end = ++next;
      }
    }
    return end;
  }

  private static boolean isPlain(char c) {
    return c >= TELLING.length || !TELLING[c];
  }

  private static boolean[] table(String characters) {
    boolean[] table = new boolean[128];
    for (int i = 0; i < characters.length(); i++) {
      table[characters.charAt(i)] = true;
    }
    return table;
  }

  private void nest(char c) {
    switch (c) {
      case '(', '[' -> depth++;
      case ')', ']' -> depth = Math.max(0, depth - 1);
      case '{' -> braces++;
      case '}' -> braces = Math.max(0, braces - 1);
      default -> {}
    }
  }

  /** Whether the piece ends in the middle of a line, before this character. */
  private boolean endsBefore(int offset, char c, Within within) {
    if (c == '}') {
      return within == Within.BODY && braces == 0;
    }
    return c == 'd' && text.at(offset - 1) == ' ' && text.isWord(offset, "define");
  }

  private boolean opensBody(int previousEnd, int brace, Within within) {
    char before = text.at(previousEnd - 1);
    if (before == '!' || before == '<') {
      return false;
    }
    if (starts.statement(text.skipTrivia(brace + 1))) {
      return true;
    }
    if (within != Within.HEADER || depth + braces > 0) {
      return false;
    }
    // Before the name a brace opens the result's type; after `prefix` and its like, a constant.
    String more = text.slice(headerSeen, brace);
    headerSeen = brace;
    headerHasName |= more.contains("@");
    headerHasData |= DATA_KEYWORDS.stream().anyMatch(more::contains);
    return headerHasName && (!headerHasData || text.endsLine(brace + 1));
  }

  /** Whether the line whose text starts at {@code next} is no part of the current piece. */
  private boolean startsAnother(int next, int end, Within within) {
    if (starts.entity(next) || starts.assignment(next) || text.isWord(next, "uselistorder")) {
      return true;
    }
    if (text.at(next) == '}') {
      int after = text.skipTrivia(next + 1);
      boolean endsFunction = after == text.limit() || starts.entity(after);
      return braces == 0 || (within != Within.ENTITY && endsFunction);
    }
    if (starts.statement(next)) {
      boolean isLabel = starts.labelEnd(next) >= 0;
      if (isLabel) {
        return within != Within.ENTITY || depth + braces == 0;
      }
      return text.at(end - 1) != '=' && !starts.awaitsOpcode(end);
    }
    return depth + braces == 0 && starts.strayWord(next);
  }
}
