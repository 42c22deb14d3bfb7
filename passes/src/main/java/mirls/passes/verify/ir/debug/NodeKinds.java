package mirls.passes.verify.ir.debug;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Metadata;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Wording;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;
import mirls.passes.verify.ir.metadata.ModuleFlags;

/** The kinds of node that one place of debug information takes, each perhaps on a condition. */
final class NodeKinds {
  static final WordLists TABLE = new WordLists(NodeKinds.class, "debug-references.txt");

  private final Map<String, Optional<Condition>> kinds = new LinkedHashMap<>();

  NodeKinds(Iterable<String> written) {
    for (String entry : written) {
      int slash = entry.indexOf('/');
      kinds.put(
          slash < 0 ? entry : entry.substring(0, slash),
          slash < 0 ? Optional.empty() : Optional.of(Condition.read(entry.substring(slash + 1))));
    }
  }

  /** A list of {@code debug-references.txt}. */
  static NodeKinds named(String list) {
    return new NodeKinds(TABLE.get(list));
  }

  /** A node that is not defined, or of a kind that mirls lacks, has a finding of its own. */
  boolean admit(IrScope scope, Metadata written) {
    Metadata node = scope.symbols().resolve(written);
    if (node instanceof Metadata.Reference
        || (kinds.containsKey("any") && !MetadataNodes.isNull(node))) {
      return true;
    } else if (node instanceof Metadata.Specialized it) {
      Optional<Condition> condition = kinds.get(it.kind());
      return condition == null
          ? kinds.containsKey("debug") || !MetadataFields.isKnown(it.kind())
          : condition.isEmpty() || condition.get().holds(it).orElse(true);
    } else if (node instanceof Metadata.Tuple it) {
      return it.elements().isEmpty()
          ? !isVerified(scope)
          : kinds.containsKey("single")
              && it.elements().size() == 1
              && it.elements().get(0) instanceof Metadata.OfValue;
    }
    return kinds.containsKey(
        node instanceof Metadata.OfValue
            ? "constant"
            : node instanceof Metadata.Text ? "string" : "null");
  }

  /**
   * Tests that are cut down by hand put {@code !{}} in the place of whatever does not matter. LLVM
   * drops such debug information unseen if it has no version, unless a list that is not LLVM's own
   * keeps it. In MIR, it never looks at what only machine code refers to.
   */
  static boolean isVerified(IrScope scope) {
    return scope.environment().language() == Language.IR
        && (new ModuleFlags(scope.symbols()).has("Debug Info Version")
            || scope.lists().stream().anyMatch(name -> !name.startsWith("!llvm.")));
  }

  /** What a node is, with the condition that it fails. */
  String found(Metadata node) {
    Optional<Condition> condition =
        node instanceof Metadata.Specialized it
            ? kinds.getOrDefault(it.kind(), Optional.empty())
            : Optional.empty();
    return MetadataNodes.describe(node)
        + condition
            .map(
                it ->
                    it.field().equals("definition")
                        ? it.isNegated() ? " that is a definition" : " that is no definition"
                        : " without " + it.describe())
            .orElse("");
  }

  @Override
  public String toString() {
    List<String> choices =
        kinds.keySet().stream().limit(3).map(it -> it.equals("debug") ? "debug node" : it).toList();
    return kinds.size() > choices.size()
        ? String.join(", ", choices) + " or the like"
        : Wording.oneOf(choices);
  }
}
