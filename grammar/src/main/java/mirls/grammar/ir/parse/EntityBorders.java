package mirls.grammar.ir.parse;

import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.Borders;
import mirls.grammar.syntax.Reuse;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The borders of a top-level entity.
 *
 * @param header for a function, all before its statements; empty if they have no header at all
 */
record EntityBorders(
    Span span, @Nullable Span header, Borders<Statement> statements, boolean closed) {
  private static final Borders<Statement> NO_STATEMENTS = new Borders<>(Reuse.none(), 0);

  static EntityBorders entity(Span span) {
    return new EntityBorders(span, null, NO_STATEMENTS, true);
  }
}
