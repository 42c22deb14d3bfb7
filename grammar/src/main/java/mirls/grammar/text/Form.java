package mirls.grammar.text;

/**
 * A piece of syntax that only some releases of LLVM have.
 *
 * @param description as a message names it
 * @param first the first major version that has it
 * @param last the last one
 * @param advice what to write instead; may be empty
 * @param isTolerated whether an earlier release reads it too, though as something else
 */
public record Form(String description, int first, int last, String advice, boolean isTolerated) {
  /** Where a text has a form. */
  public record Use(Span span, Form form) {
    public Use shift(int distance) {
      return new Use(span.shift(distance), form);
    }
  }

  public static Form since(int first, String description) {
    return new Form(description, first, Integer.MAX_VALUE, "", false);
  }

  public static Form until(int last, String description) {
    return new Form(description, 0, last, "", false);
  }

  public Form advising(String instead) {
    return new Form(description, first, last, instead, isTolerated);
  }

  public Form tolerated() {
    return new Form(description, first, last, advice, true);
  }
}
