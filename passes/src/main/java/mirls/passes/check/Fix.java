package mirls.passes.check;

import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;

/**
 * A change on offer. Offering it is cheap; its edits are made only when someone wants them.
 *
 * @param title says what it does, for a preview may show nothing else
 * @param isPreferred whether an editor may apply it without showing a choice
 */
public record Fix(String title, Supplier<List<Edit>> edits, boolean isPreferred) {
  public Fix(String title, Supplier<List<Edit>> edits) {
    this(title, edits, false);
  }

  public static Fix replace(String title, Span span, String replacement) {
    return new Fix(title, () -> List.of(new Edit(span, replacement, title)));
  }

  /** Only for a fix that the text itself singles out, never for the likeliest of several. */
  public Fix preferred() {
    return new Fix(title, edits, true);
  }

  /** The same fixes, of which one that has no rival is preferred. */
  public static List<Fix> preferringSole(List<Fix> fixes) {
    return fixes.size() == 1 ? List.of(fixes.get(0).preferred()) : fixes;
  }
}
