package mirls.server.features.checks;

import mirls.grammar.text.Span;

/**
 * A symbol that gets another name. Both names are without a sigil, and with their quotes.
 *
 * @param owner the function, as {@code @f}, within which the name counts; else empty
 * @param module the range of the one that has it
 */
public record Renamed(Kind kind, String owner, String from, String to, Span module) {
  /** Blocks and slots of MIR are not among them, as LLVM numbers those anew. */
  public enum Kind {
    GLOBAL,
    /** A value or a block of IR. */
    LOCAL,
    REGISTER,
    TYPE,
    COMDAT
  }

  String sigil() {
    return kind == Kind.GLOBAL ? "@" : kind == Kind.COMDAT ? "$" : "%";
  }

  boolean hasQuotes() {
    return from.startsWith("\"") || to.startsWith("\"");
  }
}
