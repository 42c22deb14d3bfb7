package mirls.server.cli;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Diagnostics as compilers print them, with the source line and a caret. */
final class TextReport {
  /** How much of a very long line shows on either side of the caret. */
  private static final int REACH = 160;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\t]]");

  private TextReport() {}

  static String render(String name, SourceText source, List<Diagnostic> diagnostics) {
    StringBuilder report = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      Place place = Place.of(source, diagnostic.span().start());
      report.append(printable(name) + ":" + place.line() + ":" + place.column() + ": ");
      report.append(diagnostic.severity().label() + ": " + printable(diagnostic.message()));
      report.append(" [" + diagnostic.code() + "]\n");
      report.append(excerpt(source, source.line(place.line() - 1), diagnostic.span()));
    }
    return report.toString();
  }

  private static String excerpt(SourceText source, Span line, Span span) {
    if (line.length() == 0) {
      return "";
    }
    int caret = Math.max(line.start(), Math.min(span.start(), line.end()));
    int from = Math.max(line.start(), caret - REACH);
    int to = Math.min(line.end(), caret + REACH);
    String before = (from > line.start() ? "..." : "") + source.slice(new Span(from, caret));
    String after = source.slice(new Span(caret, to)) + (to < line.end() ? "..." : "");
    int marked = source.content().codePointCount(caret, Math.max(caret, Math.min(span.end(), to)));
    String marker = before.replaceAll("[^\t]", " ") + "^" + "~".repeat(Math.max(0, marked - 1));
    return printable(before + after) + "\n" + marker + "\n";
  }

  /** A file's control characters must not steer the terminal. */
  private static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("?");
  }
}
