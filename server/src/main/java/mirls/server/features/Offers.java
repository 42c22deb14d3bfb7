package mirls.server.features;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Offer;
import mirls.passes.analysis.Report;
import mirls.server.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** The quick fixes for a range, then the assists at its start. */
public final class Offers {
  private Offers() {}

  public static List<Offer> at(
      Snapshot snapshot, Span range, Workers workers, Consumer<RuntimeException> log) {
    List<Offer> offers = new ArrayList<>();
    if (mayHaveFindings(snapshot.report(), range)) {
      offers.addAll(snapshot.analysis().fixes(range, workers, log));
    }
    offers.addAll(snapshot.analysis().assistsAt(range.start(), workers));
    return offers;
  }

  /** Editors ask whenever the cursor moves, and finding fixes means checking a function again. */
  private static boolean mayHaveFindings(@Nullable Report report, Span range) {
    return report == null
        || report.diagnostics().size() >= Limits.DIAGNOSTICS
        || report.diagnostics().stream().anyMatch(found -> found.span().touches(range));
  }
}
