package mirls.server.cli;

import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;

/** Tells the user of a command other than {@code check} what is wrong with its input. */
final class InputErrors {
  private InputErrors() {}

  /** Prints the errors on standard error, and says whether there were any. */
  static boolean print(String name, Analysis analysis, Workers workers, Streams streams) {
    List<Diagnostic> errors =
        analysis
            .check(Report.NONE, workers, e -> streams.complain(CommandFailure.describe(e)))
            .diagnostics()
            .stream()
            .filter(Diagnostic::isError)
            .toList();
    streams.err().print(TextReport.render(name, analysis.file().source(), errors));
    return !errors.isEmpty();
  }
}
