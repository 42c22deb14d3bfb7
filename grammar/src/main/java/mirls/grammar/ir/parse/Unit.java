package mirls.grammar.ir.parse;

import java.util.List;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The borders of a top-level entity.
 *
 * @param header for a function, all before its statements; empty if they have no header at all
 */
record Unit(Span span, @Nullable Span header, List<Span> statements, boolean closed) {
  static Unit entity(Span span) {
    return new Unit(span, null, List.of(), true);
  }
}
