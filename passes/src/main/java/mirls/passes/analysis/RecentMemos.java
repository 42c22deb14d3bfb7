package mirls.passes.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Placed;
import mirls.passes.scope.Memo;

/**
 * What was worked out for the large units that were edited or asked about last, so that a hover
 * need not repeat it. Few are kept, as each is several times the size of its unit's model.
 */
final class RecentMemos {
  private static final int MOST = 2;

  private final Map<Integer, Memo> byStart = new LinkedHashMap<>();

  synchronized Memo of(Placed<?> unit, IrModule module) {
    Memo known = byStart.remove(unit.span().start());
    Memo memo = known != null ? known : new Memo(module);
    byStart.put(unit.span().start(), memo);
    if (byStart.size() > MOST) {
      byStart.remove(byStart.keySet().iterator().next());
    }
    return memo;
  }
}
