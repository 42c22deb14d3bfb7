package mirls.passes.verify.ir.debug;

import java.util.List;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** Marks a {@code !dbg} with the wrong kind of node for what it is on. */
public final class DebugAttachments {
  private DebugAttachments() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    check(scope, placed, placed.node().attachments(), "on-global", findings);
  }

  public static void ofFunction(IrScope scope, DeclaredFunction header, Findings findings) {
    if (header.isDefinition()) {
      check(scope, header.entity(), header.signature().attachments(), "on-function", findings);
    }
  }

  public static void ofInstruction(IrScope scope, Placed<Instruction> placed, Findings findings) {
    check(scope, placed, placed.node().attachments(), "on-instruction", findings);
  }

  /** The node of the last {@code !dbg}, if there is one. */
  static @Nullable Metadata among(List<Attachment> attachments) {
    for (int index = attachments.size() - 1; index >= 0; index--) {
      if (attachments.get(index).kind().text().equals("!dbg")) {
        return attachments.get(index).node();
      }
    }
    return null;
  }

  private static void check(
      IrScope scope,
      Placed<?> owner,
      List<Attachment> attachments,
      String place,
      Findings findings) {
    Metadata node = among(attachments);
    if (node != null) {
      DebugReferences.check(
          scope.symbols(), owner.with(node), DebugReferences.TABLE.get(place), findings);
    }
  }
}
