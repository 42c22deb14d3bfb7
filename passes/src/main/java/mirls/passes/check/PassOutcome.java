package mirls.passes.check;

import java.util.List;
import mirls.grammar.text.Edit;
import mirls.passes.tables.Subtarget;

/**
 * What a pass did to some units.
 *
 * @param edits they do not overlap
 * @param subtargets what it ran for
 * @param omissions what it did not look at, and why: with one of these, a lack of edits does not
 *     mean that there was nothing to do
 */
public record PassOutcome(List<Edit> edits, List<Subtarget> subtargets, List<String> omissions) {
  public static final PassOutcome NOTHING = new PassOutcome(List.of(), List.of(), List.of());

  public static PassOutcome of(List<Edit> edits, Subtarget subtarget, List<String> omissions) {
    return new PassOutcome(edits, List.of(subtarget), omissions);
  }

  public static PassOutcome skipped(Subtarget subtarget, String why) {
    return of(List.of(), subtarget, List.of(why));
  }

  public static PassOutcome sum(List<PassOutcome> parts) {
    return new PassOutcome(
        parts.stream().flatMap(part -> part.edits.stream()).toList(),
        parts.stream().flatMap(part -> part.subtargets.stream()).distinct().toList(),
        parts.stream().flatMap(part -> part.omissions.stream()).distinct().toList());
  }
}
