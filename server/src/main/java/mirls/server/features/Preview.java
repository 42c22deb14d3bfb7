package mirls.server.features;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;

/** Edits as one, which the user takes or leaves whole, with the reasons of all of them. */
public final class Preview {
  private static final int MOST_REASONS = 20;

  private Preview() {}

  public static Edit of(SourceText source, List<Edit> edits) {
    List<String> reasons =
        edits.stream()
            .sorted(Comparator.comparingInt(edit -> edit.span().start()))
            .map(edit -> "line " + (source.lineOf(edit.span().start()) + 1) + ": " + edit.reason())
            .distinct()
            .toList();
    String shown = reasons.stream().limit(MOST_REASONS).collect(Collectors.joining("\n"));
    int hidden = reasons.size() - MOST_REASONS;
    return Edit.merge(
        source.content(), edits, hidden > 0 ? shown + "\n... and " + hidden + " more" : shown);
  }
}
