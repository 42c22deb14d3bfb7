package mirls.grammar.text;

/** A name or keyword with its place. Names keep their sigil: {@code %x}, {@code @f}, {@code !7}. */
public record Word(int start, int end, String text) implements Node {}
