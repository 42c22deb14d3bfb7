package mirls.passes.statepoint;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.check.Pass;
import mirls.passes.scope.MirScope;
import mirls.passes.statepoint.fixup.FixupPass;

/** What mirls does for STATEPOINT, STACKMAP and PATCHPOINT. */
public final class MachineStatepoints implements Area<MirScope> {
  @Override
  public List<Check<MirScope>> checks() {
    return List.of(
        MalformedOperands::check,
        OldLayout::check,
        SenselessValues::check,
        WrongTies::check,
        ClobberedValues::check);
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
