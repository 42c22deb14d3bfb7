package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.syntax.Borders;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** The borders within one function's document: its YAML sections, and the lines of its body. */
final class FunctionOutline {
  private static final String BODY = "body";

  /** How many further lines a block comment may take. */
  private static final int COMMENT_LINES = 8;

  private final YamlLines lines;
  private final SourceText source;
  private final Span document;
  private final int endLine;
  private final List<Span> sections = new ArrayList<>();
  private final Borders<MachineStatement> bodyLines;
  private final List<Diagnostic> problems = new ArrayList<>();

  /** The document starts at its first key, and ends at the start of a line or of the text's end. */
  FunctionOutline(YamlLines lines, Span document, Reuse<MachineStatement> oldLines) {
    this.bodyLines = new Borders<>(oldLines, COMMENT_LINES);
    this.lines = lines;
    this.source = lines.source();
    this.document = document;
    this.endLine = source.lineOf(document.end() - 1) + 1;
    int line = source.lineOf(document.start());
    int indent = document.start() - source.lineStart(line);
    for (int start = document.start(); start < document.end(); ) {
      int next = isBody(start) ? body(start, indent) : section(start, indent);
      start = lines.skipTrivia(source.lineStart(next), document.end());
    }
  }

  List<Span> sections() {
    return sections;
  }

  Borders<MachineStatement> bodyLines() {
    return bodyLines;
  }

  List<Diagnostic> problems() {
    return problems;
  }

  /** Adds the section that starts here, and returns the line after it. */
  private int section(int start, int indent) {
    int last = source.lineOf(start);
    int line = last + 1;
    // Brackets are counted only once they matter, which spares reading a long list through.
    int depth = bracketBalance(last);
    int counted = line;
    for (; line < endLine; line++) {
      if (lines.isBlankOrComment(line)) {
        continue;
      }
      if (lines.indent(line) <= indent && lines.afterKey(source.firstNonBlank(line)) >= 0) {
        if (!continuesBrackets(last)) {
          break;
        }
        for (; counted < line; counted++) {
          depth += lines.isBlankOrComment(counted) ? 0 : bracketBalance(counted);
        }
        if (depth <= 0) {
          break;
        }
      }
      last = line;
    }
    // The blanks before the key belong to it, for they are its indentation.
    int lineStart = source.lineStart(source.lineOf(start));
    boolean startsLine = source.firstNonBlank(source.lineOf(start)) == start;
    sections.add(new Span(startsLine ? lineStart : start, lines.trimmed(last).end()));
    return line;
  }

  private int bracketBalance(int line) {
    int balance = 0;
    for (int i = source.lineStart(line), end = source.lineEnd(line); i < end; i++) {
      char c = lines.at(i);
      balance += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
    }
    return balance;
  }

  private boolean continuesBrackets(int line) {
    return ",{[".indexOf(lines.at(lines.trimmed(line).end() - 1)) >= 0;
  }

  private boolean isBody(int start) {
    int afterKey = lines.afterKey(start);
    if (afterKey < 0 || !source.slice(new Span(start, afterKey - 1)).strip().equals(BODY)) {
      return false;
    }
    int value = lines.skipTrivia(afterKey, document.end());
    return value < document.end()
        && (lines.opensBlockScalar(value) || source.content().startsWith("bb.", value));
  }

  /** Adds the body whose key starts here, and returns the line after it. */
  private int body(int start, int indent) {
    int afterKey = lines.afterKey(start);
    int value = lines.skipTrivia(afterKey, document.end());
    boolean hasBar = lines.opensBlockScalar(value);
    sections.add(new Span(start, hasBar ? value + 1 : afterKey));
    if (!hasBar) {
      problems.add(
          Diagnostic.error(
              new Span(start, afterKey), Code.SYNTAX_YAML, "expected '|' after 'body:'"));
    }
    BlockScalar block =
        BlockScalar.read(
            lines,
            source.lineOf(hasBar ? value : start) + 1,
            endLine,
            indent,
            at -> lines.afterKey(at) >= 0);
    problems.addAll(block.problems());
    int line = block.firstLine();
    int limit = source.lineStart(block.endLine());
    while (line < block.endLine()) {
      int first = source.firstNonBlank(line);
      char c = lines.at(first);
      boolean yamlComment = c == '#' && (block.indent() < 0 || lines.indent(line) < block.indent());
      if (c == '\n' || c == '\r' || c == ';' || yamlComment) {
        line++;
        continue;
      }
      // What a '#' means depends on the block's indentation, which an edit elsewhere may change.
      int next = block.hasHashLine() ? first : bodyLines.skipSettled(first, limit);
      line = bodyLine(next, next == first ? line : source.lineOf(next), block.endLine());
    }
    return block.endLine();
  }

  /** Adds a line, with those that a block comment joins to it, and returns the line after them. */
  private int bodyLine(int first, int line, int limit) {
    int start = first;
    int last = line;
    int lineEnd = source.lineEnd(line);
    int end = start;
    boolean commentsClose = true;
    for (int i = start; i < lineEnd && lines.at(i) != ';'; i++) {
      char c = lines.at(i);
      if (c == '"') {
        i = closingQuote(i, lineEnd);
      } else if (commentsClose && c == '/' && lines.at(i + 1) == '*') {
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
      bodyLines.add(new Span(start, end));
    }
    return last + 1;
  }

  private int closingQuote(int open, int lineEnd) {
    int i = open + 1;
    while (i < lineEnd && lines.at(i) != '"') {
      i++;
    }
    return Math.min(i, lineEnd - 1);
  }

  /** The end of a block comment, or -1 if another one opens first. */
  private int commentEnd(int open, int limit) {
    boolean spansLines = false;
    for (int i = open + 2; i + 1 < limit; i++) {
      if (lines.at(i) == '*' && lines.at(i + 1) == '/') {
        return i + 2;
      }
      spansLines |= lines.at(i) == '\n';
      if (spansLines && lines.at(i) == '/' && lines.at(i + 1) == '*') {
        break;
      }
    }
    return -1;
  }
}
