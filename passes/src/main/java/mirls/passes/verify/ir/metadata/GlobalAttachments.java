package mirls.passes.verify.ir.metadata;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks an attachment of a function or a variable that is misplaced, or has the wrong form. */
public final class GlobalAttachments {
  private static final Set<String> ONCE_ON_FUNCTIONS = Set.of("!prof", "!kcfi_type");

  private static final Set<String> ENTRY_COUNTS =
      Set.of("function_entry_count", "synthetic_function_entry_count", "unknown");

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
          .or(() -> first ? onGlobal(scope, attachment) : Optional.empty())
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
    return TupleShapes.fault(scope.symbols(), "function" + kind, attachment.node());
  }

  private static Optional<String> onGlobal(IrScope scope, Attachment attachment) {
    String kind = attachment.kind().text();
    List<Metadata> bounds =
        kind.equals("!absolute_symbol")
            ? MetadataNodes.elements(scope.symbols(), attachment.node())
            : null;
    return bounds != null
        ? Ranges.fault(bounds, null, true)
        : TupleShapes.fault(scope.symbols(), "global" + kind, attachment.node());
  }
}
