package mirls.server.features.navigation;

import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/**
 * One place where a symbol is written.
 *
 * @param nameSpan what a rename replaces: the span without its sigil or prefix
 */
public record Occurrence(Symbol symbol, Span span, Span nameSpan, Role role, Form form) {
  public enum Role {
    DEFINITION,
    /** Introduces it without giving it a value, as {@code registers:} and {@code liveins:} do. */
    DECLARATION,
    USE
  }

  /** Which names the place can hold, and how. */
  public enum Form {
    /** Any name, in quotes if need be. */
    QUOTABLE,
    /** No quotes: the {@code loop} of {@code %bb.1.loop}. */
    SUFFIX,
    /** A YAML scalar. */
    SCALAR,
    /** The {@code id} of an item in YAML. */
    NUMBER,
    /** The {@code bb} of a call site, which counts blocks from the top, whatever their numbers. */
    POSITION,
    /** The word {@code comdat} alone, which stands for the comdat with its global's name. */
    IMPLIED
  }

  static Occurrence of(Symbol symbol, Token token, int prefixLength, boolean defines) {
    return new Occurrence(
        symbol,
        token.span(),
        token.after(prefixLength),
        defines ? Role.DEFINITION : Role.USE,
        Form.QUOTABLE);
  }
}
