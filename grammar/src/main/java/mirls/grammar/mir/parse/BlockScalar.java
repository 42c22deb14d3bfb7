package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;

/**
 * The lines under a {@code |}: a body or the embedded IR. A line that is indented too little ends
 * them for LLVM; here it is reported and still read, so that the rest keeps its meaning.
 *
 * @param endLine the line after the last one with content
 * @param indent that of the first line, which all others need too
 * @param hasHashLine whether a line before the end starts with {@code #}
 */
record BlockScalar(
    int firstLine, int endLine, int indent, boolean hasHashLine, List<Diagnostic> problems) {
  /**
   * Reads up to a limit, or to a line outside the block at whose first offset {@code endsAt} holds.
   */
  static BlockScalar read(
      YamlLines lines, int firstLine, int limit, int parentIndent, IntPredicate endsAt) {
    int indent = -1;
    int endLine = firstLine;
    int comment = -1;
    int firstHashLine = limit;
    List<Diagnostic> problems = new ArrayList<>();
    for (int line = firstLine; line < limit; line++) {
      int own = lines.indent(line);
      char first = lines.at(lines.source().lineStart(line) + own);
      first = first == '\t' ? lines.first(line) : first;
      if (first == '\n' || first == '\r') {
        continue;
      }
      firstHashLine = first == '#' ? Math.min(firstHashLine, line) : firstHashLine;
      if ((own <= parentIndent || comment >= 0)
          && endsAt.test(lines.source().lineStart(line) + own)) {
        break;
      }
      indent = indent < 0 && own > parentIndent ? own : indent;
      boolean inside = indent >= 0 && own >= indent;
      if (first == '#' && (!inside || comment >= 0)) {
        comment = comment < 0 ? line : comment;
        continue;
      }
      if (problems.isEmpty() && (comment >= 0 || !inside)) {
        problems.add(
            comment >= 0 ? endedByComment(lines, comment) : tooLittle(lines, line, indent));
      }
      endLine = line + 1;
    }
    return new BlockScalar(firstLine, endLine, indent, firstHashLine < endLine, problems);
  }

  private static Diagnostic endedByComment(YamlLines lines, int line) {
    return Diagnostic.error(
        lines.trimmed(line),
        Code.SYNTAX_INDENTATION,
        "a '#' comment ends the indented block, but more of it follows: indent the comment and start it with ';'");
  }

  private static Diagnostic tooLittle(YamlLines lines, int line, int indent) {
    if (lines.at(lines.source().lineStart(line)) == '%') {
      return endedByPercent(lines, line);
    }
    String message;
    if (lines.at(lines.source().lineStart(line) + lines.indent(line)) == '\t') {
      message = "this line is indented with a tab, but YAML counts only spaces";
    } else if (indent < 0) {
      message = "expected this line to be indented, as it follows a '|'";
    } else {
      message =
          "expected this line to be indented by at least "
              + indent
              + ", like the first one after the '|'";
    }
    return Diagnostic.error(lines.trimmed(line), Code.SYNTAX_INDENTATION, message);
  }

  static Diagnostic endedByPercent(YamlLines lines, int line) {
    return Diagnostic.warning(
        lines.trimmed(line),
        Code.SYNTAX_INDENTATION,
        "indent this line: LLVM ignores the rest of the file from a line that starts with '%'");
  }
}
