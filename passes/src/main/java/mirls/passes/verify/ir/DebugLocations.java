package mirls.passes.verify.ir;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.Contents;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/**
 * Marks a {@code !dbg} of the wrong kind, or with a location in another function: LLVM drops it
 * all.
 */
final class DebugLocations {
  private final Symbols symbols;

  /** The name of the subprogram that each scope is in; empty if that cannot be told. */
  private final Map<String, String> owners = new HashMap<>();

  private DebugLocations(Symbols symbols) {
    this.symbols = symbols;
  }

  static void check(IrScope scope, Findings findings) {
    if (scope.entity().node() instanceof Entity.MetadataDefinition it) {
      if (it.name().text().equals("!llvm.dbg.cu")) {
        DebugReferences.checkList(
            scope.symbols(),
            scope.entity().with(it.node()),
            DebugReferences.TABLE.get("units"),
            findings);
      }
    } else if (scope.entity().node() instanceof Entity.Global global) {
      checkKind(scope, scope.entity(), global.attachments(), "on-global", findings);
    } else if (scope.signature() != null && !Contents.of(scope).attachments().isEmpty()) {
      Metadata own =
          checkKind(
              scope, scope.entity(), scope.signature().attachments(), "on-function", findings);
      String function =
          own instanceof Metadata.Reference it
                  && scope.symbols().resolve(it) instanceof Metadata.Specialized node
                  && node.distinct()
              ? it.name()
              : "";
      new DebugLocations(scope.symbols()).checkBody(scope, function, findings);
    }
  }

  private void checkBody(IrScope scope, String function, Findings findings) {
    Set<String> reported = new HashSet<>();
    for (Placed<Instruction> placed : scope.instructions()) {
      Metadata location =
          checkKind(scope, placed, placed.node().attachments(), "on-instruction", findings);
      Instruction.Call call = placed.node().call();
      if (location == null && call != null && !function.isEmpty() && mayBeInlined(call)) {
        findings.warning(
            placed.span(call.callee()),
            Code.IR_METADATA,
            "this call needs a !dbg, as both functions have debug information");
      }
      String owner = location == null || function.isEmpty() ? "" : ownerOf(location, 0);
      if (location != null && !owner.isEmpty() && !owner.equals(function) && reported.add(owner)) {
        findings.warning(
            placed.span(location),
            Code.IR_METADATA,
            "this location is in the subprogram " + owner + ", but the function is " + function);
      }
    }
  }

  private boolean mayBeInlined(Instruction.Call call) {
    Signature callee = symbols.function(call.calleeName()).orElse(null);
    return callee != null
        && callee.prefixes().stream().noneMatch(it -> Aliases.INTERPOSABLE.contains(it.name()))
        && callee.attachments().stream()
            .anyMatch(
                it ->
                    it.kind().text().equals("!dbg")
                        && symbols.resolve(it.node()) instanceof Metadata.Specialized node
                        && node.distinct());
  }

  /** Returns the node of the last {@code !dbg}, if there is one. */
  private static @Nullable Metadata checkKind(
      IrScope scope,
      Placed<?> owner,
      List<Attachment> attachments,
      String place,
      Findings findings) {
    for (int index = attachments.size() - 1; index >= 0; index--) {
      if (attachments.get(index).kind().text().equals("!dbg")) {
        Metadata node = attachments.get(index).node();
        DebugReferences.check(
            scope.symbols(), owner.with(node), DebugReferences.TABLE.get(place), findings);
        return node;
      }
    }
    return null;
  }

  private String ownerOf(Metadata written, int depth) {
    String name = written instanceof Metadata.Reference it ? it.name() : "";
    String owner = owners.get(name);
    if (owner != null) {
      return owner;
    }
    if (depth >= Limits.NESTING
        || !(symbols.resolve(written) instanceof Metadata.Specialized node)) {
      return "";
    }
    owner =
        node.kind().equals("!DISubprogram")
            ? name
            : node.field("inlinedAt")
                .filter(MetadataNodes::isNode)
                .or(() -> node.field("scope"))
                .map(outer -> ownerOf(outer, depth + 1))
                .orElse("");
    if (!name.isEmpty()) {
      owners.put(name, owner);
    }
    return owner;
  }
}
