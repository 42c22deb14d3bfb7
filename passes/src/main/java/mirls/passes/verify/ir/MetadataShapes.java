package mirls.passes.verify.ir;

import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.Contents;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/**
 * Marks metadata with a fixed meaning that is attached to the wrong thing, or has the wrong form.
 */
final class MetadataShapes {
  private static final WordLists TAKERS = new WordLists(MetadataShapes.class, "attachments.txt");
  private static final Set<String> RANGES =
      Set.of("!range", "!absolute_symbol", "!noalias.addrspace");
  private static final String CODE = "ir.metadata";

  private MetadataShapes() {}

  static void check(IrScope scope, Findings findings) {
    if (scope.entity().node() instanceof Entity.MetadataDefinition it) {
      if (!Names.isNumbered(it.name().text()) && it.node() instanceof Metadata.Tuple list) {
        list.elements().forEach(entry -> checkNamed(scope, it.name().text(), entry, findings));
      }
      return;
    }
    for (Placed<Instruction> placed : scope.instructions()) {
      placed
          .node()
          .attachments()
          .forEach(attachment -> checkTaker(scope, placed, attachment, findings));
    }
    for (Placed<Attachment> placed : Contents.of(scope).attachments()) {
      if (RANGES.contains(placed.node().kind().text())
          && scope.symbols().resolve(placed.node().node()) instanceof Metadata.Tuple bounds
          && (bounds.elements().isEmpty() || bounds.elements().size() % 2 != 0)) {
        findings.error(
            placed.span(),
            CODE,
            "expected one or more pairs of bounds, found "
                + Wording.count(bounds.elements().size(), "element"));
      }
    }
  }

  private static void checkTaker(
      IrScope scope, Placed<Instruction> placed, Attachment attachment, Findings findings) {
    String kind = attachment.kind().text();
    Set<String> takers = TAKERS.get(kind);
    if (!takers.isEmpty() && !takers.contains(placed.node().opcode().keyword())) {
      findings.error(
          placed.span(attachment),
          CODE,
          kind + " is only for " + Wording.oneOf(List.copyOf(takers)));
    }
    TypeClass needed =
        kind.equals("!fpmath")
            ? TypeClass.FLOAT_AGGREGATE
            : kind.equals("!nonnull") ? TypeClass.POINTER : null;
    Type result = needed == null ? null : ResultTypes.of(placed.node(), Types.of(scope));
    if (needed != null && result != null && !needed.holds(result, Types.of(scope))) {
      findings.error(
          placed.span(attachment),
          CODE,
          kind + " does not fit the result: " + needed.complaint(result));
    }
  }

  private static void checkNamed(IrScope scope, String name, Metadata entry, Findings findings) {
    Span span = scope.entity().span(entry);
    if (!(entry instanceof Metadata.Reference || entry instanceof Metadata.Specialized)) {
      findings.error(span, CODE, "named metadata holds only references such as !0");
    } else if (scope.symbols().resolve(entry) instanceof Metadata.Tuple tuple) {
      List<Metadata> parts = tuple.elements();
      boolean oneString = parts.size() == 1 && parts.get(0) instanceof Metadata.Text;
      boolean flag =
          parts.size() == 3
              && parts.get(0) instanceof Metadata.OfValue
              && parts.get(1) instanceof Metadata.Text;
      if ((name.equals("!llvm.ident") || name.equals("!llvm.commandline")) && !oneString) {
        findings.error(span, CODE, "expected each entry of " + name + " to hold one string");
      } else if (name.equals("!llvm.module.flags") && !flag) {
        findings.error(
            span, CODE, "expected a module flag to hold a behaviour, a name and a value");
      }
    }
  }
}
