package mirls.passes.verify.ir.debug;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.passes.verify.ir.metadata.MetadataNodes;
import org.jspecify.annotations.Nullable;

/** Marks debug metadata whose fields are each well formed, but do not fit together. */
final class DebugNodes {
  private static final Map<String, Integer> CHECKSUM_DIGITS =
      Map.of("CSK_MD5", 32, "CSK_SHA1", 40, "CSK_SHA256", 64);
  private static final Condition VECTOR = Condition.read("flags=DIFlagVector");
  private static final Map<String, List<Demand>> DEMANDS =
      Condition.TABLE.names().stream()
          .filter(name -> name.startsWith("!"))
          .collect(
              Collectors.toMap(
                  name -> name,
                  name -> Condition.TABLE.get(name).stream().map(Demand::read).toList()));

  private record Demand(@Nullable Condition when, Condition needed) {
    static Demand read(String written) {
      int arrow = written.indexOf('>');
      return new Demand(
          arrow == 0 ? null : Condition.read(written.substring(0, arrow)),
          Condition.read(written.substring(arrow + 1)));
    }

    boolean isBrokenBy(Metadata.Specialized node) {
      return (when == null || when.holds(node).orElse(false)) && !needed.holds(node).orElse(true);
    }

    String complaint(String kind) {
      String subject =
          "a "
              + kind
              + (when == null
                  ? ""
                  : when.equals(Condition.DEFINITION)
                      ? " that is a definition"
                      : " with " + when.describe());
      return subject
          + (needed.equals(Condition.DEFINITION)
              ? " must be a definition"
              : (needed.isNegated() ? " cannot have " : " needs ") + needed.describe());
    }
  }

  private DebugNodes() {}

  /** What keeps LLVM from reading the node, or the empty string. */
  static String error(Metadata.Specialized node) {
    boolean mustBeDistinct =
        switch (node.kind()) {
          case "!DICompileUnit", "!DIAssignID" -> true;
          case "!DISubprogram" -> Condition.DEFINITION.holds(node).orElse(false);
          default -> false;
        };
    if (mustBeDistinct && !node.distinct()) {
      return "expected 'distinct' before " + node.kind();
    }
    return switch (node.kind()) {
      case "!DICompileUnit" ->
          has(node, "language") == has(node, "sourceLanguageName")
              ? "expected either 'language' or 'sourceLanguageName'"
              : unless(
                  !has(node, "sourceLanguageVersion") || has(node, "sourceLanguageName"),
                  "'sourceLanguageVersion' needs 'sourceLanguageName' too");
      case "!DIFile" ->
          unless(
              has(node, "checksumkind") == has(node, "checksum"),
              "'checksumkind' and 'checksum' come together");
      case "!DIEnumerator" ->
          unless(
              !literal(node, "isUnsigned").equals("true")
                  || !literal(node, "value").startsWith("-"),
              "an unsigned enumerator cannot be negative");
      default -> "";
    };
  }

  /** What makes LLVM drop the debug information and go on, or the empty string. */
  static String warning(Symbols symbols, Metadata.Specialized node) {
    for (Demand demand : DEMANDS.getOrDefault(node.kind(), List.of())) {
      if (demand.isBrokenBy(node)) {
        return demand.complaint(node.kind());
      }
    }
    return switch (node.kind()) {
      case "!DIFile" -> inChecksum(node);
      case "!DISubrange" ->
          unless(
              node.field("count").flatMap(MetadataNodes::integer).stream()
                  .allMatch(it -> it.compareTo(BigInteger.ONE.negate()) >= 0),
              "expected a count from -1 up");
      case "!DICompositeType" ->
          unless(
              !VECTOR.holds(node).orElse(false) || mayHaveOneSubrange(symbols, node),
              "a vector type has one !DISubrange as its 'elements'");
      case "!DIGlobalVariableExpression" ->
          node.field("var")
              .flatMap(
                  variable -> node.field("expr").map(it -> Fragments.fault(symbols, variable, it)))
              .orElse("");
      default -> "";
    };
  }

  private static String inChecksum(Metadata.Specialized file) {
    Integer digits = CHECKSUM_DIGITS.get(literal(file, "checksumkind"));
    return digits == null
        ? ""
        : unless(
            literal(file, "checksum").matches("\"\\p{XDigit}{" + digits + "}\""),
            "expected " + digits + " hexadecimal digits as this kind of checksum");
  }

  private static boolean mayHaveOneSubrange(Symbols symbols, Metadata.Specialized vector) {
    List<Metadata> elements =
        vector.field("elements").map(it -> MetadataNodes.elements(symbols, it)).orElse(null);
    return elements == null
        || (elements.size() == 1
            && !(symbols.resolve(elements.get(0)) instanceof Metadata.Specialized it
                && !it.kind().startsWith("!DISubrange")));
  }

  private static boolean has(Metadata.Specialized node, String field) {
    return node.field(field).filter(it -> !MetadataNodes.isNull(it)).isPresent();
  }

  static String literal(Metadata.Specialized node, String field) {
    return node.field(field).orElse(null) instanceof Metadata.Literal it ? it.text() : "";
  }
}
