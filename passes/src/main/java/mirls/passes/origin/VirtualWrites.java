package mirls.passes.origin;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.LiveValues;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Point;
import mirls.passes.flow.ValueFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.SubRegisterIndex;

/** Finds the definitions that reach a read of a virtual register. */
final class VirtualWrites {
  private VirtualWrites() {}

  /** Empty if one of them gives only some of what is read, as it would hide those of the rest. */
  static List<Mention> reaching(MirScope scope, Mention use) {
    MirFlow flow = MirFlow.of(scope);
    Point point = flow.pointOf(use);
    long wanted = lanesOf(scope, use);
    List<Mention> writes =
        flow.definitions(use.register().name()).stream()
            .filter(
                it -> (lanesOf(scope, it) & wanted) != 0 || it.register().has(RegisterFlag.UNDEF))
            .toList();
    if (point == null || (use.site().bundled() && writes.size() > 1)) {
      return List.of();
    }
    Set<Point> sites =
        Set.copyOf(
            new ValueFlow(
                    flow.graph(), writes.stream().<Point>map(Mention::site).toList(), List.of())
                .reaching(point));
    List<Mention> found = writes.stream().filter(it -> sites.contains(it.site())).toList();
    return found.stream().allMatch(it -> (wanted & ~lanesOf(scope, it)) == 0) ? found : List.of();
  }

  private static long lanesOf(MirScope scope, Mention mention) {
    return Optional.ofNullable(mention.register().subRegister())
        .flatMap(it -> scope.target().subRegisterIndex(it.text()))
        .map(SubRegisterIndex::laneMask)
        .orElse(LiveValues.ALL_LANES);
  }
}
