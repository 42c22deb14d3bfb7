package mirls.passes.describe;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Symbols;
import org.jspecify.annotations.Nullable;

/** Tells a mangled symbol from another, and finds its name in the debug information. */
public final class MangledNames {
  private static final Pattern MANGLED =
      Pattern.compile("_?_Z.+|_R[A-Z0-9].+|\\?.+@.+", Pattern.DOTALL);
  private static final Set<String> NAMING_SCOPES =
      Set.of("!DINamespace", "!DICompositeType", "!DISubprogram");

  private MangledNames() {}

  /** The symbol of a name such as {@code @_Z1fv} or {@code _Z1fv}, if C++ or Rust mangled it. */
  public static Optional<String> symbolOf(String name) {
    String bare = name.startsWith("@") ? name.substring(1) : name;
    if (bare.length() > 2 && bare.startsWith("\"") && bare.endsWith("\"")) {
      bare =
          new String(Names.unescape(bare.substring(1, bare.length() - 1)), StandardCharsets.UTF_8);
    }
    // The byte 1 only keeps LLVM from adding a prefix.
    return Optional.of(bare.startsWith("\1") ? bare.substring(1) : bare)
        .filter(MANGLED.asMatchPredicate());
  }

  /** Such as {@code geo::Shape::area}, for a function or variable that is named with its sigil. */
  public static Optional<String> qualified(Symbols symbols, String name) {
    String symbol = symbolOf(name).orElse("");
    return attachments(symbols.find(name)).stream()
        .filter(it -> it.kind().text().equals("!dbg"))
        .flatMap(it -> DebugNode.of(symbols, it.node()).stream())
        .map(it -> it.child("var").orElse(it))
        .filter(it -> isAbout(it, symbol))
        .findFirst()
        .map(MangledNames::qualified);
  }

  /**
   * Line tables have no linkage names and no scopes, and a thunk has no name. A clone has a suffix.
   */
  private static boolean isAbout(DebugNode node, String symbol) {
    String linkageName = node.string("linkageName");
    return !node.string("name").isEmpty()
        && !linkageName.isEmpty()
        && (symbol + ".").startsWith(linkageName + ".");
  }

  private static String qualified(DebugNode node) {
    Deque<String> names = new ArrayDeque<>(List.of(node.string("name")));
    // The definition of a static member lies outside its class.
    List<DebugNode> scopes = node.child("declaration").orElse(node).chain("scope");
    for (DebugNode scope : scopes.subList(1, scopes.size())) {
      if (NAMING_SCOPES.contains(scope.node().kind())) {
        String unnamed = scope.is("!DINamespace") ? "(anonymous namespace)" : "(unnamed)";
        names.push(scope.string("name").isEmpty() ? unnamed : scope.string("name"));
      }
    }
    return String.join("::", names);
  }

  private static List<Attachment> attachments(@Nullable Entity entity) {
    if (entity instanceof Entity.Declaration function) {
      return function.signature().attachments();
    }
    return entity instanceof Entity.Global variable ? variable.attachments() : List.of();
  }
}
