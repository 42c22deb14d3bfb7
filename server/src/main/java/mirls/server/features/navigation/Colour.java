package mirls.server.features.navigation;

import mirls.grammar.text.Span;

/** What a token is, for an editor to colour. It never spans lines. */
public record Colour(Span span, Kind kind, boolean defines) {
  public enum Kind {
    OPCODE,
    KEYWORD,
    TYPE,
    FUNCTION,
    GLOBAL,
    PARAMETER,
    VALUE,
    PHYSICAL_REGISTER,
    BLOCK,
    METADATA,
    PROPERTY,
    NUMBER,
    STRING
  }
}
