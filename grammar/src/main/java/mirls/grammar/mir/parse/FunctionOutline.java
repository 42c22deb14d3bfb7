package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Finds the YAML sections of one function's document, and hands its body to a scanner. */
final class FunctionOutline {
  private static final String BODY = "body";

  private final YamlLines lines;
  private final SourceText source;
  private final Span document;
  private final int endLine;
  private final List<Span> sections = new ArrayList<>();
  private final BodyScanner body;
  private final List<Diagnostic> problems = new ArrayList<>();

  /** The document starts at its first key, and ends at the start of a line or of the text's end. */
  FunctionOutline(YamlLines lines, Span document, BodyScanner body) {
    this.body = body;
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
      // LLVM takes a tab for one column before the first key of a section.
      if (source.firstNonBlank(line) - source.lineStart(line) <= indent
          && lines.afterKey(source.firstNonBlank(line)) >= 0) {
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
    if (block.hasHashLine()) {
      // What a '#' means depends on the block's indentation, which an edit elsewhere may change.
      body.scanAnew(block.firstLine(), block.endLine(), line -> isYamlComment(line, block));
    } else {
      body.scan(block.firstLine(), block.endLine());
    }
    return block.endLine();
  }

  private boolean isYamlComment(int line, BlockScalar block) {
    return lines.first(line) == '#' && (block.indent() < 0 || lines.indent(line) < block.indent());
  }
}
