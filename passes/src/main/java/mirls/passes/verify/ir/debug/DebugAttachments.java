package mirls.passes.verify.ir.debug;

import java.util.List;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.globals.Aliases;
import mirls.passes.verify.ir.values.Origins;
import org.jspecify.annotations.Nullable;

/** Marks a {@code !dbg} or {@code !DIAssignID} that does not fit what it is on. */
public final class DebugAttachments {
  private static final String DEBUG = "!dbg";
  private static final NodeKinds ON_GLOBAL = NodeKinds.named("on-global");
  private static final NodeKinds ON_FUNCTION = NodeKinds.named("on-function");
  private static final NodeKinds ON_INSTRUCTION = NodeKinds.named("on-instruction");

  private DebugAttachments() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    if (!Aliases.isIndirect(placed.node())) {
      all(placed.node().attachments())
          .forEach(it -> DebugReferences.check(scope, placed.with(it.node()), ON_GLOBAL, findings));
    }
  }

  public static void ofFunction(IrScope scope, DeclaredFunction header, Findings findings) {
    List<Attachment> attachments = all(header.signature().attachments());
    if (attachments.isEmpty()) {
      return;
    }
    Placed<Metadata> node = header.entity().with(attachments.get(0).node());
    if (header.isDefinition() && attachments.size() > 1) {
      findings.warning(
          header.span(attachments.get(1)), Code.IR_METADATA, "this function has a !dbg already");
    } else if ((!header.isDefinition() || DebugReferences.check(scope, node, ON_FUNCTION, findings))
        && scope.symbols().resolve(node.node()) instanceof Metadata.Specialized it
        && it.distinct() != header.isDefinition()
        && DebugNodes.error(it).isEmpty()) {
      findings.warning(
          node.span(),
          Code.IR_METADATA,
          "the !dbg of a function is distinct if, and only if, the function is defined here");
    }
  }

  public static void ofInstruction(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    Metadata node = among(instruction.attachments());
    if (node != null) {
      DebugReferences.check(scope, placed.with(node), ON_INSTRUCTION, findings);
    }
    for (Attachment attachment : instruction.attachments()) {
      if (attachment.kind().text().equals("!DIAssignID")
          && instruction.opcode() != Opcode.ALLOCA
          && instruction.opcode() != Opcode.STORE
          && !Origins.calls(instruction, "@llvm.")) {
        findings.warning(
            placed.span(attachment),
            Code.IR_METADATA,
            "!DIAssignID is only for alloca, store and calls of intrinsics");
      }
    }
  }

  /** The node of the last {@code !dbg}, if there is one. */
  static @Nullable Metadata among(List<Attachment> attachments) {
    for (int index = attachments.size() - 1; index >= 0; index--) {
      if (attachments.get(index).kind().text().equals(DEBUG)) {
        return attachments.get(index).node();
      }
    }
    return null;
  }

  private static List<Attachment> all(List<Attachment> attachments) {
    return attachments.isEmpty()
        ? attachments
        : attachments.stream().filter(it -> it.kind().text().equals(DEBUG)).toList();
  }
}
