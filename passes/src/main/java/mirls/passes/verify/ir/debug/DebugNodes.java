package mirls.passes.verify.ir.debug;

import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/** Marks debug metadata whose fields are each well formed, but do not fit together. */
final class DebugNodes {
  private DebugNodes() {}

  /** What keeps LLVM from reading the node, or the empty string. */
  static String error(Metadata.Specialized node) {
    boolean mustBeDistinct =
        switch (node.kind()) {
          case "!DICompileUnit", "!DIAssignID" -> true;
          case "!DISubprogram" -> isDefinition(node).orElse(false);
          default -> false;
        };
    if (mustBeDistinct && !node.distinct()) {
      return "expected 'distinct' before " + node.kind();
    }
    return switch (node.kind()) {
      case "!DICompileUnit" ->
          has(node, "language") == has(node, "sourceLanguageName")
              ? "expected either 'language' or 'sourceLanguageName'"
              : "";
      case "!DIFile" ->
          has(node, "checksumkind") == has(node, "checksum")
              ? ""
              : "'checksumkind' and 'checksum' come together";
      case "!DIEnumerator" ->
          literal(node, "isUnsigned").equals("true") && literal(node, "value").startsWith("-")
              ? "an unsigned enumerator cannot be negative"
              : "";
      default -> "";
    };
  }

  /** What makes LLVM drop the debug information and go on, or the empty string. */
  static String warning(Metadata.Specialized node) {
    return switch (node.kind()) {
      case "!DISubrange", "!DIGenericSubrange" ->
          has(node, "count") && has(node, "upperBound")
              ? "a subrange has a 'count' or an 'upperBound', not both"
              : "";
      case "!DISubprogram" ->
          has(node, "unit") && !isDefinition(node).orElse(true)
              ? "a subprogram that is no definition has no 'unit'"
              : "";
      case "!DICompositeType" ->
          literal(node, "tag").equals("DW_TAG_array_type") && !has(node, "baseType")
              ? "an array type needs a 'baseType'"
              : "";
      default -> "";
    };
  }

  /** Empty if the flags are given as a number. */
  private static Optional<Boolean> isDefinition(Metadata.Specialized subprogram) {
    String flags = literal(subprogram, "spFlags");
    if (flags.isEmpty() || flags.equals("0")) {
      return Optional.of(flags.isEmpty() && !literal(subprogram, "isDefinition").equals("false"));
    }
    return flags.chars().anyMatch(Character::isDigit)
        ? Optional.empty()
        : Optional.of(flags.contains("DISPFlagDefinition"));
  }

  private static boolean has(Metadata.Specialized node, String field) {
    return node.field(field).filter(it -> !MetadataNodes.isNull(it)).isPresent();
  }

  private static String literal(Metadata.Specialized node, String field) {
    return node.field(field).orElse(null) instanceof Metadata.Literal it ? it.text() : "";
  }
}
