package mirls.passes.roles;

import mirls.grammar.text.Span;

/**
 * What one operand is, in plain text.
 *
 * @param index LLVM's own
 * @param span in the file
 * @param meaning its decoded value, or else what more there is to say; may be empty
 * @param label a word or two to show in the source before it; empty for most operands
 */
public record OperandRole(
    int index, Span span, String role, String meaning, boolean meaningIsValue, String label) {
  /** Reads as "operand 9: flags = 0 (none)". */
  public static OperandRole valued(int index, Span span, String role, String value) {
    return new OperandRole(index, span, role, value, true, "");
  }

  /** Reads as "operand 2: field 1 of %pair, byte offset 8". */
  public static OperandRole described(int index, Span span, String role, String description) {
    return new OperandRole(index, span, role, description, false, "");
  }

  public OperandRole labelled(String text) {
    return new OperandRole(index, span, role, meaning, meaningIsValue, text);
  }

  public String summary() {
    String joint = !meaningIsValue ? ", " : meaning.contains(" = ") ? ": " : " = ";
    String rest = meaning.isEmpty() ? "" : joint + meaning;
    return "operand " + index + ": " + role + rest;
  }
}
