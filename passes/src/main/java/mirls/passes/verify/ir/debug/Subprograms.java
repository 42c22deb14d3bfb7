package mirls.passes.verify.ir.debug;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Limits;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Scope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/**
 * Finds the subprogram that a scope, a variable or a location is in. An empty name says that it
 * cannot be told.
 */
final class Subprograms {
  private final Symbols symbols;
  private final Map<String, String> byScope = new ConcurrentHashMap<>();
  private final Map<String, String> byLocation = new ConcurrentHashMap<>();

  private Subprograms(Symbols symbols) {
    this.symbols = symbols;
  }

  static Subprograms of(IrScope scope) {
    return Scope.lasting(scope, Subprograms.class, it -> new Subprograms(it.symbols()));
  }

  /** The one in whose source the node is. */
  String around(Metadata node) {
    return follow(node, false, 0);
  }

  /** The one that a location has been inlined into, or else its own. */
  String holding(Metadata location) {
    return follow(location, true, 0);
  }

  private String follow(Metadata written, boolean throughInlining, int depth) {
    Map<String, String> known = throughInlining ? byLocation : byScope;
    String name = written instanceof Metadata.Reference it ? it.name() : "";
    String owner = known.get(name);
    if (owner != null) {
      return owner;
    }
    if (depth >= Limits.NESTING
        || !(symbols.resolve(written) instanceof Metadata.Specialized node)) {
      return "";
    }
    Metadata outer =
        (throughInlining
                ? node.field("inlinedAt").filter(MetadataNodes::isNode)
                : Optional.<Metadata>empty())
            .orElse(node.field("scope").orElse(null));
    owner =
        node.kind().equals("!DISubprogram")
            ? name
            : outer == null ? "" : follow(outer, throughInlining, depth + 1);
    if (!name.isEmpty()) {
      known.put(name, owner);
    }
    return owner;
  }
}
