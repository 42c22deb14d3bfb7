package mirls.passes.verify.ir.debug;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/**
 * Marks a field of debug metadata that refers to the wrong kind of node. These are warnings, for
 * LLVM mostly drops such debug information and goes on.
 */
final class DebugReferences {
  static final WordLists TABLE = new WordLists(DebugReferences.class, "debug-references.txt");
  private static final Map<String, Map<String, Need>> NEEDS = needs();

  private record Need(Set<String> kinds, boolean isList) {}

  private DebugReferences() {}

  /** By field, then by the kind of its node, which is empty for all kinds. */
  private static Map<String, Map<String, Need>> needs() {
    Map<String, Map<String, Need>> needs = new HashMap<>();
    for (String name : TABLE.names()) {
      int dot = name.indexOf('.');
      if (dot >= 0) {
        needs
            .computeIfAbsent(name.substring(dot + 1).replace("[]", ""), field -> new HashMap<>())
            .put(name.substring(0, dot), new Need(TABLE.get(name), name.endsWith("[]")));
      }
    }
    return needs;
  }

  static void checkFields(Symbols symbols, Placed<Metadata.Specialized> placed, Findings findings) {
    for (Metadata.Field field : placed.node().fields()) {
      Map<String, Need> byKind =
          field.value() instanceof Metadata.Literal ? null : NEEDS.get(field.name());
      Need need = byKind == null ? null : byKind.getOrDefault(placed.node().kind(), byKind.get(""));
      if (need != null && need.isList) {
        checkList(symbols, placed.with(field.value()), need.kinds, findings);
      } else if (need != null) {
        check(symbols, placed.with(field.value()), need.kinds, findings);
      }
    }
  }

  static void checkList(
      Symbols symbols, Placed<Metadata> placed, Set<String> kinds, Findings findings) {
    Metadata list = symbols.resolve(placed.node());
    if (list instanceof Metadata.Tuple tuple) {
      tuple.elements().stream()
          .filter(
              it -> kinds.contains("any") ? MetadataNodes.isNull(it) : !fits(symbols, it, kinds))
          .findFirst()
          .ifPresent(
              it ->
                  findings.warning(
                      placed.span(),
                      Code.IR_METADATA,
                      "this list cannot hold " + found(symbols, it)));
    } else if (!(list instanceof Metadata.Reference)) {
      findings.warning(
          placed.span(),
          Code.IR_METADATA,
          "expected a list, found " + found(symbols, placed.node()));
    }
  }

  static void check(
      Symbols symbols, Placed<Metadata> placed, Set<String> kinds, Findings findings) {
    if (!fits(symbols, placed.node(), kinds)) {
      List<String> choices = kinds.stream().limit(3).toList();
      findings.warning(
          placed.span(),
          Code.IR_METADATA,
          "expected a "
              + (kinds.size() > choices.size()
                  ? String.join(", ", choices) + " or the like"
                  : Wording.oneOf(choices))
              + ", found "
              + found(symbols, placed.node()));
    }
  }

  private static boolean fits(Symbols symbols, Metadata written, Set<String> kinds) {
    Metadata node = symbols.resolve(written);
    if (node instanceof Metadata.Specialized it) {
      return kinds.contains(it.kind()) || !MetadataFields.isKnown(it.kind());
    }
    // Tests that are cut down by hand put !{} in the place of whatever does not matter.
    return node instanceof Metadata.Reference
        || (node instanceof Metadata.Tuple it && it.elements().isEmpty())
        || (node instanceof Metadata.OfValue && kinds.contains("constant"))
        || (MetadataNodes.isNull(node) && kinds.contains("null"));
  }

  private static String found(Symbols symbols, Metadata written) {
    return MetadataNodes.describe(symbols.resolve(written));
  }
}
