package mirls.passes.verify.ir.debug;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/** Marks a debug node that does not fit the subprogram that it is in, or that lists it. */
public final class NodeOwners {
  private static final Set<String> RETAINED =
      Set.of("!DILocalVariable", "!DILabel", "!DIImportedEntity");

  private NodeOwners() {}

  public static void ofRetainedNodes(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    if (placed.node().node() instanceof Metadata.Specialized node
        && node.kind().equals("!DISubprogram")) {
      node.field("retainedNodes")
          .ifPresent(
              list ->
                  checkRetained(scope, placed.node().name().text(), placed.with(list), findings));
    }
  }

  public static void ofAtom(IrScope scope, Placed<Metadata> placed, Findings findings) {
    if (placed.node() instanceof Metadata.Specialized node && node.kind().equals("!DILocation")) {
      node.field("atomGroup")
          .ifPresent(group -> checkAtom(scope, node, placed.with(group), findings));
    }
  }

  private static void checkRetained(
      IrScope scope, String subprogram, Placed<Metadata> list, Findings findings) {
    Symbols symbols = scope.symbols();
    for (Metadata retained :
        Objects.requireNonNullElse(
            MetadataNodes.elements(symbols, list.node()), List.<Metadata>of())) {
      if (symbols.resolve(retained) instanceof Metadata.Specialized node
          && RETAINED.contains(node.kind())) {
        String owner = Subprograms.of(scope).around(retained);
        boolean isGlobal =
            node.kind().equals("!DIImportedEntity")
                && node.field("scope")
                    .map(symbols::resolve)
                    .filter(
                        it ->
                            it instanceof Metadata.Specialized outer
                                ? !outer.kind().matches("!DI(Subprogram|LexicalBlock.*)")
                                : MetadataNodes.isNull(it))
                    .isPresent();
        if (isGlobal || !(owner.isEmpty() || owner.equals(subprogram))) {
          findings.warning(
              list.span(),
              Code.IR_METADATA,
              "this list holds "
                  + MetadataNodes.describe(retained)
                  + ", whose scope is "
                  + (isGlobal ? "in no subprogram" : "in the subprogram " + owner));
          return;
        }
      }
    }
  }

  private static void checkAtom(
      IrScope scope, Metadata.Specialized location, Placed<Metadata> group, Findings findings) {
    String owner = Subprograms.of(scope).around(location);
    if (!DebugNodes.literal(location, "atomGroup").equals("0")
        && scope.symbols().find(owner) instanceof Entity.MetadataDefinition definition
        && definition.node() instanceof Metadata.Specialized subprogram
        && !DebugNodes.literal(subprogram, "keyInstructions").equals("true")) {
      findings.warning(
          group.span(),
          Code.IR_METADATA,
          "an atom group needs 'keyInstructions: true' in its subprogram, " + owner);
    }
  }
}
