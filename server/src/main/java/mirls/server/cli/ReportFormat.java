package mirls.server.cli;

import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.passes.lit.ExpectedErrors;

/** What {@code check --format} chooses. */
enum ReportFormat {
  TEXT,
  JSON,
  SARIF,
  GITHUB;

  /** One file's share of the output. Only JSON always has hints, and what a test expects. */
  String render(String name, SourceText source, List<Diagnostic> found, boolean withHints) {
    List<Diagnostic> shown =
        found.stream()
            .filter(
                it ->
                    withHints || (it.severity() != Severity.HINT && !ExpectedErrors.isExpected(it)))
            .toList();
    return switch (this) {
      case TEXT -> TextReport.render(name, source, shown);
      case JSON -> JsonReport.render(name, source, found);
      case SARIF -> SarifReport.results(name, source, shown);
      case GITHUB -> GithubReport.render(name, source, shown);
    };
  }
}
