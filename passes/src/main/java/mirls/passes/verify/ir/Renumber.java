package mirls.passes.verify.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.Contents;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;

/**
 * Numbers a function's values and blocks from 0 without gaps. Where a number is defined twice, each
 * use goes to the nearest definition above it.
 *
 * <pre>
 * before: %1 = add ...;  %1 = mul %1, 2;  ret %1
 * after:  %1 = add ...;  %2 = mul %1, 2;  ret %2
 * </pre>
 */
final class Renumber {
  private static final String TITLE = "Renumber the values and blocks of this function";

  private record Renamed(Local local, String name) {}

  private Renumber() {}

  static List<Fix> offer(IrScope scope, int offset) {
    Signature signature = scope.signature();
    boolean onName = signature != null && scope.entity().span(signature.name()).touches(offset);
    return onName && !edits(scope).isEmpty() ? fixes(scope) : List.of();
  }

  /**
   * A {@code blockaddress} elsewhere may hold a block's number, so this changes only the function.
   */
  static List<Fix> fixes(IrScope scope) {
    return IrFlow.of(scope).isWhole() ? List.of(new Fix(TITLE, () -> edits(scope))) : List.of();
  }

  private static List<Edit> edits(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    Map<String, List<Renamed>> byOldName = new HashMap<>();
    List<Edit> edits = new ArrayList<>();
    int next = 0;
    for (Local local : flow.locals()) {
      if (Names.isNumbered(local.name())) {
        String name = "%" + next++;
        byOldName
            .computeIfAbsent(local.name(), key -> new ArrayList<>())
            .add(new Renamed(local, name));
        if (local.isWritten() && !name.equals(local.name())) {
          edits.add(new Edit(local.span(), local.isBlock() ? name.substring(1) : name, TITLE));
        }
      }
    }
    for (Placed<Operand> operand : Contents.of(scope).operands()) {
      if (operand.node().value() instanceof Value.Local used) {
        retarget(used.name(), operand.span(used), false, byOldName).ifPresent(edits::add);
      }
    }
    for (Site site : flow.sites()) {
      site.instruction()
          .blocks()
          .forEach(
              block ->
                  retarget(block.text(), site.span(block), true, byOldName).ifPresent(edits::add));
    }
    return edits;
  }

  private static Optional<Edit> retarget(
      String old, Span use, boolean block, Map<String, List<Renamed>> byOldName) {
    List<Renamed> all = byOldName.getOrDefault(old, List.of());
    List<Renamed> fitting =
        all.size() == 1 ? all : all.stream().filter(it -> it.local.isBlock() == block).toList();
    return fitting.stream()
        .filter(it -> endOf(it.local) < use.start())
        .reduce((above, nearer) -> nearer)
        .or(() -> fitting.stream().findFirst())
        .filter(it -> !it.name.equals(old))
        .map(it -> new Edit(use, it.name, TITLE));
  }

  private static int endOf(Local local) {
    return local.site() == null ? local.span().end() : local.site().placed().span().end();
  }
}
