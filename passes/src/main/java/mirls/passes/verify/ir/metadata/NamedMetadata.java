package mirls.passes.verify.ir.metadata;

import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks an entry of named metadata, such as a module flag, that has the wrong form. */
public final class NamedMetadata {
  private static final String ERRNO = "!llvm.errno.tbaa";

  private NamedMetadata() {}

  public static void check(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    Word name = placed.node().name();
    if (Names.isNumbered(name.text()) || name.text().startsWith("^")) {
      return;
    }
    if (!(placed.node().node() instanceof Metadata.Tuple list) || list.distinct()) {
      findings.error(
          placed.span(name),
          Code.IR_METADATA,
          "expected a plain list such as !{!0} after this name");
      return;
    }
    Symbols symbols = scope.symbols();
    if (name.text().equals(ERRNO) && MetadataNodes.listed(symbols, ERRNO).isEmpty()) {
      findings.error(
          placed.span(name), Code.IR_METADATA, "expected at least one access tag in this list");
    }
    Optional<ModuleFlags> flags =
        name.text().equals(ModuleFlags.LIST)
            ? Optional.of(new ModuleFlags(symbols))
            : Optional.empty();
    for (Metadata entry : list.elements()) {
      fault(symbols, name.text(), entry)
          .or(() -> flags.flatMap(it -> it.fault(entry)))
          .ifPresent(fault -> findings.error(placed.span(entry), Code.IR_METADATA, fault));
    }
  }

  private static Optional<String> fault(Symbols symbols, String list, Metadata entry) {
    if (!(entry instanceof Metadata.Reference
        || (entry instanceof Metadata.Specialized it && it.kind().equals("!DIExpression")))) {
      return Optional.of("named metadata holds only references such as !0");
    } else if (list.equals(ModuleFlags.LIST)
        && symbols.resolve(entry) instanceof Metadata.Specialized node) {
      return Optional.of("expected a module flag, found a " + node.kind());
    }
    return list.equals(ERRNO)
        ? new AccessTags(symbols).faultInList(entry)
        : TupleShapes.fault(symbols, "entry" + list, entry);
  }
}
