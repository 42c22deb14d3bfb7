package mirls.server.cli;

import java.util.List;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.server.toolchain.ToolFailure;

/** Tells the user of a command other than {@code check} what is wrong with its input. */
final class InputErrors {
  private InputErrors() {}

  /** Prints the errors on standard error, and says whether there were any. */
  static boolean print(String name, Analysis analysis, Workers workers, Streams streams) {
    return print(name, analysis, new LlvmOption(), workers, streams);
  }

  /** The same without those that the user's LLVM overrules. It is asked only if there are any. */
  static boolean print(
      String name, Analysis analysis, LlvmOption llvm, Workers workers, Streams streams) {
    List<Diagnostic> found =
        analysis
            .check(Report.NONE, workers, e -> streams.complain(CommandFailure.describe(e)))
            .diagnostics();
    if (found.stream().anyMatch(Diagnostic::isError)) {
      try {
        found = llvm.judge(analysis, found, workers);
      } catch (ToolFailure failure) {
        streams.complain(CommandFailure.describe(failure));
      }
    }
    List<Diagnostic> errors = found.stream().filter(Diagnostic::isError).toList();
    streams.err().print(TextReport.render(name, analysis.file().source(), errors));
    return !errors.isEmpty();
  }
}
