package mirls.grammar.text;

/** A word of either language, at its place in the file. Tokens exist where no model does. */
public record Token(Kind kind, int start, int end, String text) {
  public enum Kind {
    /** A name of IR with its sigil, also where MIR uses one: {@code @f}, {@code !3}. */
    NAME,
    /** What starts with {@code %} or {@code $} in MIR. */
    MACHINE_NAME,
    /** A label or a field's name in IR, without its colon. */
    KEY,
    WORD,
    NUMBER,
    STRING,
    PUNCTUATION
  }

  public Span span() {
    return new Span(start, end);
  }

  /** All but the first characters. */
  public Span after(int length) {
    return new Span(start + length, end);
  }

  public boolean is(String other) {
    return text.equals(other);
  }

  /** By how much it deepens the nesting of brackets. */
  public int nesting() {
    if (kind != Kind.PUNCTUATION) {
      return 0;
    }
    return "([{<".contains(text) ? 1 : ")]}>".contains(text) ? -1 : 0;
  }
}
