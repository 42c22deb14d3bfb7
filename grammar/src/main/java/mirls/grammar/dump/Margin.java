package mirls.grammar.dump;

/**
 * What stands before each line of a section, after any timestamp.
 *
 * @param indent the blanks by which all of it was indented when it was pasted
 * @param hasMarks whether a {@code +}, a {@code -} or a blank follows, as in {@code
 *     -print-changed=diff}
 */
public record Margin(int indent, boolean hasMarks) {
  static final Margin NONE = new Margin(0, false);
}
