package mirls.passes.verify.ir.debug;

import java.util.HashMap;
import java.util.Map;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/**
 * Marks a field of debug metadata that refers to the wrong kind of node. These are warnings, for
 * LLVM mostly drops such debug information and goes on.
 */
final class DebugReferences {

  private static final Map<String, Map<String, Need>> NEEDS = needs();

  private record Need(NodeKinds kinds, boolean isList) {}

  private DebugReferences() {}

  /** By field, then by the kind or tag of its node, which is empty for all. */
  private static Map<String, Map<String, Need>> needs() {
    Map<String, Map<String, Need>> needs = new HashMap<>();
    for (String name : NodeKinds.TABLE.names()) {
      int dot = name.indexOf('.');
      if (dot >= 0) {
        needs
            .computeIfAbsent(name.substring(dot + 1).replace("[]", ""), field -> new HashMap<>())
            .put(name.substring(0, dot), new Need(NodeKinds.named(name), name.endsWith("[]")));
      }
    }
    return needs;
  }

  static void checkFields(IrScope scope, Placed<Metadata.Specialized> placed, Findings findings) {
    Metadata.Specialized node = placed.node();
    String tag =
        node.kind().equals("!DIDerivedType") ? DebugNodes.literal(node, "tag") : node.kind();
    for (Metadata.Field field : node.fields()) {
      Map<String, Need> byKind =
          field.value() instanceof Metadata.Literal ? null : NEEDS.get(field.name());
      Need need =
          byKind == null
              ? null
              : byKind.getOrDefault(
                  tag.isEmpty() ? node.kind() : tag,
                  byKind.getOrDefault(node.kind(), byKind.get("")));
      if (need != null && need.isList) {
        checkList(scope, placed.with(field.value()), need.kinds, findings);
      } else if (need != null) {
        check(scope, placed.with(field.value()), need.kinds, findings);
      }
    }
  }

  static void checkList(
      IrScope scope, Placed<Metadata> placed, NodeKinds kinds, Findings findings) {
    Metadata list = scope.symbols().resolve(placed.node());
    if (list instanceof Metadata.Tuple tuple) {
      tuple.elements().stream()
          .filter(it -> !kinds.admit(scope, it))
          .findFirst()
          .ifPresent(
              it ->
                  findings.warning(
                      placed.span(),
                      Code.IR_METADATA,
                      "this list cannot hold " + kinds.found(scope.symbols().resolve(it))));
    } else if (!(list instanceof Metadata.Reference)) {
      findings.warning(
          placed.span(),
          Code.IR_METADATA,
          "expected a list, found " + MetadataNodes.describe(list));
    }
  }

  /** Says whether the node fits. */
  static boolean check(IrScope scope, Placed<Metadata> placed, NodeKinds kinds, Findings findings) {
    boolean fits = kinds.admit(scope, placed.node());
    if (!fits) {
      findings.warning(
          placed.span(),
          Code.IR_METADATA,
          "expected a " + kinds + ", found " + kinds.found(scope.symbols().resolve(placed.node())));
    }
    return fits;
  }
}
