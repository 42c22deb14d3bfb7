package mirls.grammar.mir.parse;

import mirls.grammar.ir.Attribute;

/** Checks the arguments of what stands in parentheses after a block's label. */
final class BlockAttributes {
  private BlockAttributes() {}

  static Attribute checked(Attribute attribute, Complaints complaints) {
    String expected = expectation(attribute.name(), String.join(" ", attribute.arguments()));
    if (!expected.isEmpty()) {
      complaints.invalid(
          attribute.span(), "expected " + expected + " after '" + attribute.name() + "'");
    }
    return attribute;
  }

  private static String expectation(String name, String written) {
    return switch (name) {
      case "align" ->
          written.matches("\\d{1,18}") && Long.bitCount(Long.parseLong(written)) == 1
              ? ""
              : "a power of two";
      case "call-frame-size" -> written.matches("\\d+") ? "" : "a number of bytes";
      case "bb_id" -> written.matches("\\d+( \\d+)?") ? "" : "one or two numbers";
      case "bbsections" ->
          written.matches("Exception|Cold|\\d+") ? "" : "'Exception', 'Cold' or a number";
      case "ir-block-address-taken" -> written.startsWith("%") ? "" : "a block such as %ir-block.0";
      default -> "";
    };
  }
}
