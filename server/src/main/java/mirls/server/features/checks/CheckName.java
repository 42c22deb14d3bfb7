package mirls.server.features.checks;

import mirls.grammar.text.Span;

/**
 * One place where a prefix or a variable of FileCheck is written.
 *
 * @param defines a prefix is defined where a RUN line names it
 */
public record CheckName(Kind kind, String name, Span span, boolean defines) {
  public enum Kind {
    PREFIX,
    VARIABLE
  }
}
