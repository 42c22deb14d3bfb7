package mirls.passes.statepoint;

import java.util.List;
import mirls.passes.check.Check;
import mirls.passes.check.Note;
import mirls.passes.driver.Area;
import mirls.passes.driver.IrRules;
import mirls.passes.driver.Stage;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.statepoint.pointers.RelocationChains;
import mirls.passes.statepoint.pointers.StaleUses;
import mirls.passes.statepoint.pointers.WrongBases;

/** What mirls does for {@code gc.statepoint}, {@code gc.relocate} and {@code gc.result}. */
public final class IrStatepoints implements Area<IrScope, IrRules> {
  @Override
  public void addRules(IrRules rules) {
    rules.begin(Stage.AREA);
    rules.call(ofGcIntrinsic(MissingStrategy::check));
    rules.call(ofGcIntrinsic(StatepointCalls::check));
    rules.call(ofGcIntrinsic(Projections::check));
    rules.call(ofGcIntrinsic(UnsupportedStatepoints::check));
    rules.function(
        (scope, flow, findings) -> {
          if (isUsed(scope)) {
            StaleUses.check(scope, findings);
            WrongBases.check(scope, findings);
          }
        });
  }

  @Override
  public List<Note<IrScope>> notes() {
    return List.of(
        (scope, offset) -> isUsed(scope) ? RelocationChains.at(scope, offset) : List.of());
  }

  private static Check<IrScope, IrCall> ofGcIntrinsic(Check<IrScope, Site> check) {
    return (scope, site, findings) -> {
      if (MissingStrategy.isGcIntrinsic(site.call().calleeName()) && scope.signature() != null) {
        check.check(scope, IrFlow.of(scope).siteOf(site.placed()), findings);
      }
    };
  }

  private static boolean isUsed(IrScope scope) {
    return scope.signature() != null
        && IrFlow.of(scope).calls().stream()
            .map(site -> site.instruction().call())
            .anyMatch(call -> call != null && MissingStrategy.isGcIntrinsic(call.calleeName()));
  }
}
