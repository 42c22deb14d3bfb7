package mirls.passes.statepoint;

import java.util.List;
import mirls.grammar.ir.Instruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Node;
import mirls.passes.roles.GcStatepoint;
import mirls.passes.scope.IrScope;

/** Edits the {@code gc-live} bundle of a statepoint. */
final class LiveBundle {
  private LiveBundle() {}

  /** Adds operands at its end, so that the indices of existing relocations hold. */
  static Edit extend(IrScope scope, GcStatepoint statepoint, List<String> operands) {
    String added = String.join(", ", operands);
    String reason = "Keep the pointer alive across " + statepoint.site().name();
    Instruction.Call call = statepoint.call();
    Instruction.Bundle live = call.bundle(GcStatepoint.LIVE_BUNDLE).orElse(null);
    if (live != null) {
      int closing = statepoint.site().span(live).end() - 1;
      return Edit.insert(closing, live.operands().isEmpty() ? added : ", " + added, reason);
    }
    String bundle = "\"" + GcStatepoint.LIVE_BUNDLE + "\"(" + added + ")";
    if (!call.bundles().isEmpty()) {
      return Edit.insert(endOfLast(statepoint, call.bundles()), ", " + bundle, reason);
    }
    int afterArguments =
        call.arguments().isEmpty()
            ? statepoint.site().span(call.callee()).end()
            : endOfLast(statepoint, call.arguments());
    int offset =
        call.attributes().isEmpty()
            ? scope.source().content().indexOf(')', afterArguments) + 1
            : endOfLast(statepoint, call.attributes());
    return Edit.insert(offset, " [ " + bundle + " ]", reason);
  }

  private static int endOfLast(GcStatepoint statepoint, List<? extends Node> parts) {
    return statepoint.site().span(parts.get(parts.size() - 1)).end();
  }
}
