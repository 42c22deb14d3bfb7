package mirls.passes.liveness;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Offer;
import mirls.passes.scope.MirScope;
import mirls.passes.testing.Compiled;

/** Applies an action of liveness to every function of a file that it is offered in. */
final class Recomputed {
  private Recomputed() {}

  static Compiled of(Compiled mir) {
    return of(mir, Liveness.RECOMPUTE);
  }

  /** The smaller action is not offered where it would do the same as the other. */
  static Compiled of(Compiled mir, String title) {
    Analysis analysis = mir.analysis();
    List<Edit> edits = new ArrayList<>();
    for (MirScope function : Compiled.functionsOf(analysis)) {
      function.entry("name").stream()
          .flatMap(it -> analysis.assistsAt(it.span().start() + 1, Workers.INLINE).stream())
          .map(Offer::fix)
          .filter(it -> it.title().equals(title) || it.title().equals(Liveness.RECOMPUTE))
          .reduce((first, second) -> second)
          .ifPresent(it -> edits.addAll(it.edits().get()));
    }
    return mir.with(Edit.apply(mir.text(), edits));
  }

  /** All of a text that the actions must leave alone. */
  static String rest(String text) {
    return text.replaceAll("(?m)^[ \\t]+liveins:[^;\\n]*\\n?", "")
        .replaceAll("\\bkilled[ \\t]+", "")
        .replaceAll("(?m)^[ \\t]+;", ";");
  }
}
