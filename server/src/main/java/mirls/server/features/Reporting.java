package mirls.server.features;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Excuses;
import mirls.passes.lit.ExpectedErrors;
import mirls.passes.lit.IgnoreComments;

/** Which findings the user is shown and how gravely, in the editor and on the command line. */
public record Reporting(Severities severities, Tests tests) {
  /** What becomes of the faults that a lit test is there to provoke. */
  public enum Tests {
    /** They are errors like any other. */
    UNREAD,
    /** Those that a CHECK line points to are notes. */
    CHECK_LINES,
    /** Only what would make the test fail is an error. */
    RUN_LINES
  }

  public List<Diagnostic> apply(Analysis analysis, List<Diagnostic> found) {
    List<Diagnostic> judged =
        switch (tests) {
          case UNREAD -> found;
          case CHECK_LINES -> ExpectedErrors.soften(analysis.file(), found);
          case RUN_LINES -> Excuses.apply(analysis.file(), found);
        };
    return comments(analysis).apply(judged).stream()
        .flatMap(it -> severities.apply(it).stream())
        .toList();
  }

  /** One finding, for a fix to name. Empty if the user has silenced it. */
  public Optional<Diagnostic> apply(Analysis analysis, Diagnostic found) {
    return comments(analysis).silences(found) ? Optional.empty() : severities.apply(found);
  }

  private static IgnoreComments comments(Analysis analysis) {
    return analysis.derived(IgnoreComments.class, () -> IgnoreComments.of(analysis.file()));
  }
}
