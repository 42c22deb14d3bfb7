package mirls.passes.statepoint.pointers;

import java.util.HashMap;
import java.util.Map;
import mirls.grammar.ir.Names;
import mirls.passes.flow.FreshNames;
import mirls.passes.flow.IrFlow;

/** Names what a repair adds. Nothing gets a number, so the function's own numbers hold. */
final class NewNames {
  private final FreshNames fresh;
  private final Map<Version, String> versions = new HashMap<>();

  NewNames(IrFlow flow) {
    fresh = new FreshNames(flow);
  }

  /** {@code %obj.} for {@code %obj}; only the sigil for a number or a name in quotes. */
  static String stem(String name) {
    return Names.isNumbered(name) || name.startsWith("%\"") ? "%" : name + ".";
  }

  String take(String wanted) {
    return fresh.take(wanted);
  }

  String of(Version version) {
    if (!(version instanceof Version.Added added)) {
      return ((Version.Written) version).text();
    }
    String wanted =
        added instanceof Version.Base
            ? stem(added.pointer().name()) + "base"
            : added.pointer().stem() + (added instanceof Version.Join ? "merged" : "relocated");
    return versions.computeIfAbsent(added, key -> take(wanted));
  }
}
