package mirls.grammar.text;

/** Edits that add or remove whole statements, keeping indentation, comments and line ends. */
public final class LineEdits {
  private LineEdits() {}

  /** Puts a statement on a line of its own before the one at this span. */
  public static Edit insertBefore(SourceText text, Span statement, String added, String reason) {
    String separator = text.lineBreak() + text.indentationAt(statement.start());
    return Edit.insert(statement.start(), added + separator, reason);
  }

  /** Puts a statement on a line of its own after the one at this span, and after its comment. */
  public static Edit insertAfter(SourceText text, Span statement, String added, String reason) {
    String separator = text.lineBreak() + text.indentationAt(statement.start());
    return Edit.insert(endWithComment(text, statement), separator + added, reason);
  }

  /** The end of a statement's line, or its own end if another statement follows on that line. */
  public static int endWithComment(SourceText text, Span statement) {
    String rest = restOfLine(text, statement);
    return statement.end() + (rest.isBlank() || isComment(rest) ? rest.length() : 0);
  }

  /** Removes a statement, and its line too if nothing else is on it. */
  public static Edit remove(SourceText text, Span statement, String reason) {
    int firstLine = text.lineOf(statement.start());
    String rest = restOfLine(text, statement);
    if (text.firstNonBlank(firstLine) == statement.start() && rest.isBlank()) {
      int nextLine = text.lineOf(statement.end()) + 1;
      return Edit.delete(new Span(text.lineStart(firstLine), text.lineStart(nextLine)), reason);
    }
    int blanks = rest.length() - rest.stripLeading().length();
    return Edit.delete(new Span(statement.start(), statement.end() + blanks), reason);
  }

  private static String restOfLine(SourceText text, Span statement) {
    return text.slice(new Span(statement.end(), text.lineEnd(text.lineOf(statement.end()))));
  }

  private static boolean isComment(String rest) {
    return rest.stripLeading().startsWith(";");
  }
}
