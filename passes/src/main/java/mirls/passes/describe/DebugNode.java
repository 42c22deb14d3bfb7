package mirls.passes.describe;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Symbols;

/** A node of debug information, read leniently: what is missing or malformed is empty. */
record DebugNode(Symbols symbols, Metadata.Specialized node) {
  /** Bounds every walk along nodes, which may form a cycle. */
  private static final int LONGEST_CHAIN = 256;

  static Optional<DebugNode> of(Symbols symbols, Metadata metadata) {
    return symbols.resolve(metadata) instanceof Metadata.Specialized it
        ? Optional.of(new DebugNode(symbols, it))
        : Optional.empty();
  }

  boolean is(String kind) {
    return node.kind().equals(kind);
  }

  Optional<DebugNode> child(String field) {
    return node.field(field).flatMap(it -> of(symbols, it));
  }

  /** This node, the one that its field names, and so on, up to the first that comes again. */
  List<DebugNode> chain(String field) {
    List<DebugNode> chain = new ArrayList<>(List.of(this));
    Set<String> seen = new HashSet<>();
    while (chain.size() < LONGEST_CHAIN) {
      Metadata next = chain.get(chain.size() - 1).node.field(field).orElse(null);
      boolean repeats = next instanceof Metadata.Reference it && !seen.add(it.name());
      DebugNode found = next == null || repeats ? null : of(symbols, next).orElse(null);
      if (found == null) {
        break;
      }
      chain.add(found);
    }
    return chain;
  }

  String string(String field) {
    String written = literal(field);
    return written.length() > 2 && written.startsWith("\"") && written.endsWith("\"")
        ? new String(
                Names.unescape(written.substring(1, written.length() - 1)), StandardCharsets.UTF_8)
            .replaceAll("\\p{Cc}", " ")
        : "";
  }

  int number(String field) {
    String written = literal(field);
    return written.matches("\\d{1,9}") ? Integer.parseInt(written) : 0;
  }

  private String literal(String field) {
    return node.field(field).orElse(null) instanceof Metadata.Literal it ? it.text() : "";
  }
}
