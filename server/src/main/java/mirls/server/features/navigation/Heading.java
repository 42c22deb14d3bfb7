package mirls.server.features.navigation;

import java.util.List;
import mirls.grammar.text.Span;

/**
 * An entry of a file's outline.
 *
 * @param span all that it covers
 * @param nameSpan within that, what to select
 */
public record Heading(
    Kind kind, String name, String detail, Span span, Span nameSpan, List<Heading> children) {
  public enum Kind {
    MODULE,
    FUNCTION,
    DECLARATION,
    VARIABLE,
    CONSTANT,
    TYPE,
    METADATA,
    BLOCK,
    /** In a dump: a pass that changed its function, any other, and a run of those. */
    CHANGE,
    PASS,
    UNCHANGED,
    REPORT
  }
}
