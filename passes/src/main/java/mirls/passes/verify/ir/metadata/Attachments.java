package mirls.passes.verify.ir.metadata;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.values.AttributeSet;

/**
 * Marks an attachment with a fixed meaning that is on the wrong instruction, or has the wrong form.
 */
public final class Attachments {
  private static final WordLists TAKERS = new WordLists(Attachments.class, "attachments.txt");
  private static final Map<String, TypeClass> RESULTS =
      Map.of(
          "!fpmath",
          TypeClass.FLOAT_AGGREGATE,
          "!nonnull",
          TypeClass.POINTER,
          "!nofree",
          TypeClass.POINTER,
          "!align",
          TypeClass.POINTER,
          "!dereferenceable",
          TypeClass.POINTER,
          "!dereferenceable_or_null",
          TypeClass.POINTER,
          "!range",
          TypeClass.INTEGERS);

  private static final Code CODE = Code.IR_METADATA;

  private final IrScope scope;
  private final Symbols symbols;

  /** Many instructions share one access tag or one list of scopes. */
  private final Map<String, Optional<String>> faultsOfNodes = new ConcurrentHashMap<>();

  private Attachments(IrScope scope) {
    this.scope = scope;
    this.symbols = scope.symbols();
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    List<Attachment> attachments = placed.node().attachments();
    for (int index = 0; index < attachments.size(); index++) {
      Attachment attachment = attachments.get(index);
      if (!attachment.kind().text().equals("!dbg") && !isReplaced(attachments, index)) {
        scope
            .lasting(Attachments.class, () -> new Attachments(scope))
            .onInstruction(placed.node(), attachment)
            .ifPresent(fault -> findings.error(placed.span(attachment), CODE, fault));
      }
    }
  }

  /** On an instruction, the last attachment of a kind wins. */
  private static boolean isReplaced(List<Attachment> attachments, int index) {
    for (int later = index + 1; later < attachments.size(); later++) {
      if (attachments.get(later).kind().text().equals(attachments.get(index).kind().text())) {
        return true;
      }
    }
    return false;
  }

  private Optional<String> onInstruction(Instruction instruction, Attachment attachment) {
    String kind = attachment.kind().text();
    Set<String> takers = TAKERS.get(kind);
    if (!takers.isEmpty() && !takers.contains(instruction.opcode().keyword())) {
      return Optional.of(kind + " is only for " + Wording.oneOf(List.copyOf(takers)));
    }
    TypeClass needed = RESULTS.get(kind);
    Type result = needed == null ? null : ResultTypes.of(instruction, Types.of(scope));
    if (needed != null && result != null && !needed.holds(result, Types.of(scope))) {
      return Optional.of(kind + " does not fit the result: " + needed.complaint(result));
    }
    Metadata node = attachment.node();
    List<Metadata> parts = MetadataNodes.elements(symbols, node);
    if (kind.equals("!captures")
        && !TypeClass.POINTER.holds(IrOperand.VALUE.of(instruction).type(), Types.of(scope))) {
      return Optional.of("!captures is only for the store of a pointer");
    } else if (parts == null) {
      return TupleShapes.fault(symbols, "instruction" + kind, node);
    }
    return switch (kind) {
      case "!range" ->
          Ranges.fault(
              parts, result != null && result.scalar() instanceof Type.Int it ? it : null, false);
      // Later releases spell a type's identifier otherwise.
      case "!callee_type" ->
          scope.yardstick().release() > Vocabulary.RELEASE ? Optional.empty() : inNode(kind, node);
      case "!noalias.addrspace" -> Ranges.fault(parts, Type.Int.I32, false);
      case "!prof" ->
          inNode(kind, node).or(() -> Profiles.fault(symbols, instruction, node, parts));
      case "!mmra" -> inRelaxation(instruction, node, parts);
      default ->
          node instanceof Metadata.Reference it
              ? faultsOfNodes.computeIfAbsent(kind + it.name(), key -> inNode(kind, node))
              : inNode(kind, node);
    };
  }

  private Optional<String> inNode(String kind, Metadata node) {
    if (!kind.equals("!llvm.loop") && holdsLocation(node)) {
      return Optional.of("of the attachments, only !dbg and !llvm.loop may hold a !DILocation");
    }
    return kind.equals("!tbaa")
        ? new AccessTags(symbols).fault(node)
        : TupleShapes.fault(symbols, "instruction" + kind, node);
  }

  /** The node of a loop starts with itself, and others may refer to it. */
  private boolean holdsLocation(Metadata node) {
    List<Metadata> parts =
        Objects.requireNonNullElse(MetadataNodes.elements(symbols, node), List.of());
    return parts.stream()
            .anyMatch(
                it ->
                    symbols.resolve(it) instanceof Metadata.Specialized part
                        && part.kind().equals("!DILocation"))
        && !(parts.get(0) instanceof Metadata.Reference first
            && node instanceof Metadata.Reference own
            && first.name().equals(own.name()));
  }

  /** One tag, or a list of them. */
  private Optional<String> inRelaxation(
      Instruction instruction, Metadata node, List<Metadata> parts) {
    Instruction.Call call = instruction.call();
    if (call != null && !new AttributeSet(symbols, call.attributes()).mayTouchMemory()) {
      return Optional.of("!mmra is only for a call that may read or write memory");
    }
    return TupleShapes.fault(
        symbols, !parts.isEmpty() && parts.get(0) instanceof Metadata.Text ? "tag" : "tags", node);
  }
}
