package mirls.passes.statepoint.pointers;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Node;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;

/** The {@code gc-live} bundle of a statepoint. It grows at its end, so that indices hold. */
final class LiveBundle {
  private final GcStatepoint statepoint;
  private final Map<String, Integer> byOriginal = new HashMap<>();
  private final Map<String, Integer> appended = new LinkedHashMap<>();

  LiveBundle(Site site, Lineage lineage) {
    statepoint = GcStatepoint.at(site).orElseThrow();
    for (int index = statepoint.live().size() - 1; index >= 0; index--) {
      byOriginal.put(lineage.original(statepoint.liveUse(index).name()), index);
    }
  }

  /** The operand that is some version of a pointer, though it may be a stale one. */
  Optional<Use> listed(Tracked pointer) {
    return position(pointer).map(statepoint::liveUse);
  }

  /** The index of a pointer, which is added under a name if the bundle lacks it. */
  int indexOf(Tracked pointer, String name) {
    return position(pointer).orElseGet(() -> append(pointer.type() + " " + name));
  }

  int append(String operand) {
    appended.putIfAbsent(operand, statepoint.live().size() + appended.size());
    return appended.get(operand);
  }

  Optional<Edit> edit(IrScope scope, String reason) {
    return appended.isEmpty() ? Optional.empty() : Optional.of(extend(scope, reason));
  }

  private Optional<Integer> position(Tracked pointer) {
    return Optional.ofNullable(byOriginal.get(pointer.name()))
        .filter(unused -> pointer.kind() == Tracked.Kind.ORIGINAL);
  }

  private Edit extend(IrScope scope, String reason) {
    String added = String.join(", ", appended.keySet());
    Instruction.Call call = statepoint.call();
    Instruction.Bundle live = call.bundle(GcStatepoint.LIVE_BUNDLE).orElse(null);
    if (live != null) {
      int closing = statepoint.site().span(live).end() - 1;
      return Edit.insert(closing, live.operands().isEmpty() ? added : ", " + added, reason);
    }
    String bundle = "\"" + GcStatepoint.LIVE_BUNDLE + "\"(" + added + ")";
    if (!call.bundles().isEmpty()) {
      return Edit.insert(endOfLast(call.bundles()), ", " + bundle, reason);
    }
    int afterArguments =
        call.arguments().isEmpty()
            ? statepoint.site().span(call.callee()).end()
            : endOfLast(call.arguments());
    int offset =
        call.attributes().isEmpty()
            ? scope.source().content().indexOf(')', afterArguments) + 1
            : endOfLast(call.attributes());
    return Edit.insert(offset, " [ " + bundle + " ]", reason);
  }

  private int endOfLast(List<? extends Node> parts) {
    return statepoint.site().span(parts.get(parts.size() - 1)).end();
  }
}
