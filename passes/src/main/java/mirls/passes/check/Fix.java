package mirls.passes.check;

import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;

/**
 * A change on offer. Offering it is cheap; its edits are made only when someone wants them.
 *
 * @param title says what it does, for a preview may show nothing else
 */
public record Fix(String title, Supplier<List<Edit>> edits) {
  public static Fix replace(String title, Span span, String replacement) {
    return new Fix(title, () -> List.of(new Edit(span, replacement, title)));
  }
}
