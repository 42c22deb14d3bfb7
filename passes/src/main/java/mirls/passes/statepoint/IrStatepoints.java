package mirls.passes.statepoint;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Check;
import mirls.passes.scope.IrScope;

/** What mirls does for {@code gc.statepoint}, {@code gc.relocate} and {@code gc.result}. */
public final class IrStatepoints implements Area<IrScope> {
  @Override
  public List<Check<IrScope>> checks() {
    return List.of(
        ifUsed(MissingStrategy::check),
        ifUsed(StatepointCalls::check),
        ifUsed(Projections::check),
        ifUsed(StaleUses::check));
  }

  private record Presence(boolean usesGcIntrinsics) {}

  private static Check<IrScope> ifUsed(Check<IrScope> check) {
    return (scope, findings) -> {
      if (scope.signature() != null
          && scope.derived(Presence.class, () -> look(scope)).usesGcIntrinsics) {
        check.check(scope, findings);
      }
    };
  }

  private static Presence look(IrScope scope) {
    return new Presence(
        scope.instructions().stream()
            .map(placed -> placed.node().call())
            .anyMatch(call -> call != null && MissingStrategy.isGcIntrinsic(call.calleeName())));
  }
}
