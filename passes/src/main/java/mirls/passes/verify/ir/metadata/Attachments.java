package mirls.passes.verify.ir.metadata;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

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
    if (parts == null) {
      return Optional.empty();
    }
    return switch (kind) {
      case "!range" ->
          Ranges.fault(
              parts, result != null && result.scalar() instanceof Type.Int it ? it : null, false);
      case "!noalias.addrspace" -> Ranges.fault(parts, Type.Int.I32, false);
      case "!prof" -> inNode(kind, node).or(() -> inWeights(instruction, parts));
      default ->
          node instanceof Metadata.Reference it
              ? faultsOfNodes.computeIfAbsent(kind + it.name(), key -> inNode(kind, node))
              : inNode(kind, node);
    };
  }

  private Optional<String> inNode(String kind, Metadata node) {
    return kind.equals("!tbaa")
        ? new AccessTags(symbols).fault(node)
        : TupleShapes.fault(symbols, "instruction" + kind, node);
  }

  private static Optional<String> inWeights(Instruction instruction, List<Metadata> parts) {
    if (!MetadataNodes.text(parts.get(0)).equals("branch_weights")) {
      return Optional.empty();
    }
    // A second string says where the weights come from.
    List<Metadata> weights =
        parts.subList(
            parts.size() > 1 && parts.get(1) instanceof Metadata.Text ? 2 : 1, parts.size());
    int expected =
        switch (instruction.opcode()) {
          case BR, SWITCH, INDIRECTBR, CALLBR -> instruction.blocks().size();
          case INVOKE -> weights.size() == 1 ? 1 : 2;
          case SELECT -> 2;
          case CALL -> 1;
          default -> -1;
        };
    if (expected < 0) {
      return Optional.of("branch weights are only for branches, calls and select");
    } else if (weights.size() != expected) {
      return Optional.of(
          "expected "
              + Wording.count(expected, "branch weight")
              + " for this "
              + instruction.opcode().keyword()
              + ", found "
              + weights.size());
    }
    return weights.stream()
        .filter(it -> !MetadataNodes.mayBeInteger(it))
        .findFirst()
        .map(it -> "expected an integer as a branch weight, found " + MetadataNodes.describe(it));
  }
}
