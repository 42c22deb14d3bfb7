package mirls.passes.statepoint;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Check;
import mirls.passes.check.Note;
import mirls.passes.scope.IrScope;
import mirls.passes.statepoint.pointers.RelocationChains;
import mirls.passes.statepoint.pointers.StaleUses;
import mirls.passes.statepoint.pointers.WrongBases;

/** What mirls does for {@code gc.statepoint}, {@code gc.relocate} and {@code gc.result}. */
public final class IrStatepoints implements Area<IrScope> {
  @Override
  public List<Check<IrScope>> checks() {
    return List.of(
        ifUsed(MissingStrategy::check),
        ifUsed(StatepointCalls::check),
        ifUsed(Projections::check),
        ifUsed(StaleUses::check),
        ifUsed(WrongBases::check));
  }

  @Override
  public List<Note<IrScope>> notes() {
    return List.of(
        (scope, offset) -> isUsed(scope) ? RelocationChains.at(scope, offset) : List.of());
  }

  private record Presence(boolean usesGcIntrinsics) {}

  private static Check<IrScope> ifUsed(Check<IrScope> check) {
    return (scope, findings) -> {
      if (isUsed(scope)) {
        check.check(scope, findings);
      }
    };
  }

  private static boolean isUsed(IrScope scope) {
    return scope.signature() != null
        && scope.derived(Presence.class, () -> look(scope)).usesGcIntrinsics;
  }

  private static Presence look(IrScope scope) {
    return new Presence(
        scope.instructions().stream()
            .map(placed -> placed.node().call())
            .anyMatch(call -> call != null && MissingStrategy.isGcIntrinsic(call.calleeName())));
  }
}
