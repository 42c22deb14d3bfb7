package mirls.passes.describe;

import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.text.Wording;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;

/** Says which blocks lead to a block of IR. */
final class Predecessors {
  private static final int MOST = 20;

  private Predecessors() {}

  static List<Part> of(IrScope scope, String name) {
    IrFlow flow = IrFlow.of(scope);
    int block = flow.blockIndex(name);
    return block < 0
        ? List.of()
        : List.of(new Prose(Wording.shorten(name) + " " + describe(scope, flow, block)));
  }

  private static String describe(IrScope scope, IrFlow flow, int block) {
    // A dump may hold only the blocks of one loop, and a broken line may be a branch.
    boolean isCertain = !scope.environment().isDumped() && flow.hasSoundGraph();
    String caveat =
        isCertain
            ? ""
            : scope.environment().isDumped()
                ? " in the code shown"
                : " in the lines that can be read";
    List<Integer> from = flow.graph().predecessors(block).stream().distinct().toList();
    if (from.isEmpty()) {
      return block == 0 && isCertain ? "is the entry block." : "has no predecessor" + caveat + ".";
    }
    String names =
        from.stream()
            .limit(MOST)
            .map(it -> Wording.shorten(flow.blocks().get(it).name()))
            .collect(Collectors.joining(", "));
    return "has "
        + Wording.count(from.size(), "predecessor")
        + caveat
        + ": "
        + names
        + (from.size() > MOST ? " and " + (from.size() - MOST) + " more." : ".")
        + (isCertain && !flow.graph().isReachable(block)
            ? " No path from the entry reaches it."
            : "");
  }
}
