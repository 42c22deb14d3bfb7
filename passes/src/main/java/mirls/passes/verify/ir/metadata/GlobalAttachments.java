package mirls.passes.verify.ir.metadata;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Marks an attachment of a function or a variable that is misplaced, or has the wrong form. */
public final class GlobalAttachments {
  private static final Set<String> ONCE_ON_FUNCTIONS = Set.of("!prof", "!kcfi_type");

  private static final Set<String> ENTRY_COUNTS =
      Set.of("function_entry_count", "synthetic_function_entry_count", "unknown");

  private static final String REFERENCE = "!implicit.ref";

  private GlobalAttachments() {}

  public static void ofFunction(IrScope scope, DeclaredFunction header, Findings findings) {
    check(scope, header.signature().attachments(), true, findings);
  }

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    check(scope, placed.node().attachments(), false, findings);
  }

  private static void check(
      IrScope scope, List<Attachment> attachments, boolean isFunction, Findings findings) {
    Set<String> seen = new HashSet<>();
    for (Attachment attachment : attachments) {
      boolean first = seen.add(attachment.kind().text());
      (isFunction ? onFunction(scope, attachment, first) : Optional.<String>empty())
          .or(
              () ->
                  first || attachment.kind().text().equals(REFERENCE)
                      ? onGlobal(scope, attachment)
                      : Optional.empty())
          .ifPresent(
              fault -> findings.error(scope.entity().span(attachment), Code.IR_METADATA, fault));
    }
  }

  private static Optional<String> onFunction(IrScope scope, Attachment attachment, boolean first) {
    String kind = attachment.kind().text();
    if (kind.equals("!prof") && scope.signature() == null) {
      return Optional.of("a declaration takes no !prof");
    } else if (!first && ONCE_ON_FUNCTIONS.contains(kind) && scope.signature() != null) {
      return Optional.of("this function has a " + kind + " already");
    }
    List<Metadata> parts =
        kind.equals("!prof") ? MetadataNodes.elements(scope.symbols(), attachment.node()) : null;
    if (parts != null
        && !parts.isEmpty()
        && !ENTRY_COUNTS.contains(MetadataNodes.text(parts.get(0)))) {
      return Optional.of(
          "expected the !prof of a function to start with !\"function_entry_count\"");
    }
    boolean isUnknown =
        parts != null && !parts.isEmpty() && MetadataNodes.text(parts.get(0)).equals("unknown");
    return TupleShapes.fault(
        scope.symbols(), isUnknown ? "unknown-weights" : "function" + kind, attachment.node());
  }

  private static Optional<String> onGlobal(IrScope scope, Attachment attachment) {
    String kind = attachment.kind().text();
    List<Metadata> bounds =
        kind.equals("!absolute_symbol")
            ? MetadataNodes.elements(scope.symbols(), attachment.node())
            : null;
    if (bounds != null) {
      return Ranges.fault(bounds, addressType(scope), true);
    } else if (kind.equals(REFERENCE)
        && (scope.entity().node() instanceof Entity.Global it
            ? it.value() == null
            : scope.signature() == null)) {
      return Optional.of("a declaration takes no " + REFERENCE);
    }
    return TupleShapes.fault(scope.symbols(), "global" + kind, attachment.node())
        .or(
            () ->
                (kind.equals(REFERENCE) || kind.equals("!associated"))
                        && namesItsOwner(scope, attachment)
                    ? Optional.of("expected another global than this one in " + kind)
                    : Optional.empty());
  }

  /** The integer that holds the global's address; null if that depends on the tool. */
  private static @Nullable Type addressType(IrScope scope) {
    Types types = Types.of(scope);
    return types.hasSettledLayout() && scope.entity().node() instanceof Entity.Global global
        ? new Type.Int(
            (int) types.sizes().bits(types.normal(ResultTypes.pointerIn(global.prefixes()))))
        : null;
  }

  private static boolean namesItsOwner(IrScope scope, Attachment attachment) {
    List<Metadata> parts = MetadataNodes.elements(scope.symbols(), attachment.node());
    Word owner = scope.entity().node().name();
    return parts != null
        && owner != null
        && parts.get(0) instanceof Metadata.OfValue it
        && Constants.withoutCasts(it.operand().value()) instanceof Value.Global named
        && named.name().equals(owner.text());
  }
}
