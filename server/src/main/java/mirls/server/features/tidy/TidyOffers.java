package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.Fix;
import mirls.passes.verify.mir.names.RenumberSlots;
import mirls.server.features.PassRun;

/** The tidyings that would change a version of a file, and harm nothing. */
public record TidyOffers(List<Fix> fixes) {
  public static TidyOffers of(Analysis analysis, Workers workers) {
    return analysis.derived(TidyOffers.class, () -> find(analysis, workers));
  }

  /** Whether an assist would renumber a function whose test depends on its very text. */
  public static boolean wouldHarm(Fix assist, Analysis analysis, int offset, Workers workers) {
    return RenumberSlots.TITLES.contains(assist.title())
        && analysis.file().dump().isEmpty()
        && TestModule.all(analysis, workers).stream()
            .anyMatch(it -> it.parsed().range().touches(offset) && it.tieToItsText().isPresent());
  }

  private static TidyOffers find(Analysis analysis, Workers workers) {
    List<Fix> fixes = new ArrayList<>();
    if (TestModule.obstacleIn(analysis.file()).isEmpty()) {
      for (Tidying tidying : Tidying.values()) {
        if (tidying != Tidying.ALL || fixes.size() > 1) {
          PassRun run = tidying.run(analysis, workers);
          if (!run.edits().isEmpty()) {
            fixes.add(new Fix(tidying.title(), run::edits));
          }
        }
      }
    }
    return new TidyOffers(List.copyOf(fixes));
  }
}
