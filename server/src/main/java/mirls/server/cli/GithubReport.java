package mirls.server.cli;

import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;

/** Diagnostics as the workflow commands that GitHub Actions turns into annotations. */
final class GithubReport {
  private GithubReport() {}

  static String render(String name, SourceText source, List<Diagnostic> diagnostics) {
    String file = property(WorkingFolder.pathTo(name).orElse(name));
    return diagnostics.stream().map(it -> command(file, source, it)).collect(Collectors.joining());
  }

  private static String command(String file, SourceText source, Diagnostic found) {
    Place start = Place.of(source, found.span().start());
    Place end = Place.of(source, found.span().end());
    String level =
        switch (found.severity()) {
          case ERROR -> "error";
          case WARNING -> "warning";
          case INFO, HINT -> "notice";
        };
    // GitHub takes columns only within one line.
    String columns =
        start.line() == end.line() ? ",col=" + start.column() + ",endColumn=" + end.column() : "";
    return ("::" + level + " file=" + file + ",line=" + start.line() + ",endLine=" + end.line())
        + (columns + ",title=" + found.code() + "::" + data(found.message()) + "\n");
  }

  private static String data(String text) {
    return text.replace("%", "%25")
        .replace("\r", "%0D")
        .replace("\n", "%0A")
        .replaceAll("\\p{Cc}", "?");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
