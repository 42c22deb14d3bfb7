package mirls.passes.statepoint;

import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.check.Pass;
import mirls.passes.driver.Area;
import mirls.passes.driver.MirRules;
import mirls.passes.driver.Stage;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.statepoint.fixup.FixupPass;

/** What mirls does for STATEPOINT, STACKMAP and PATCHPOINT. */
public final class MachineStatepoints implements Area<MirScope, MirRules> {
  private interface StackMapCheck {
    void check(MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings);
  }

  @Override
  public void addRules(MirRules rules) {
    rules.begin(Stage.AREA);
    rules.instruction(ofStackMap(MalformedOperands::check));
    rules.instruction(ofStackMap(OldLayout::check));
    rules.instruction(ofStackMap(SenselessValues::check));
    rules.instruction(ofStackMap(WrongTies::check));
    rules.instruction(ofStackMap(ClobberedValues::check));
  }

  private static Check<MirScope, MachineSite> ofStackMap(StackMapCheck check) {
    return (scope, site, findings) -> {
      if (StackMaps.describes(site.instruction())) {
        check.check(scope, site.placed(), StackMaps.of(scope).decode(site.instruction()), findings);
      }
    };
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(RecordAssists::offer, FixupPass::offer);
  }

  @Override
  public List<Pass<MirScope>> passes() {
    return List.of(new FixupPass());
  }
}
