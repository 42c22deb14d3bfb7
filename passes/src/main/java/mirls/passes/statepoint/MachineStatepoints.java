package mirls.passes.statepoint;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.scope.MirScope;

/** What mirls does for STATEPOINT, STACKMAP and PATCHPOINT. */
public final class MachineStatepoints implements Area<MirScope> {
  @Override
  public List<Check<MirScope>> checks() {
    return List.of(
        MalformedOperands::check, OldLayout::check, SenselessValues::check, WrongTies::check);
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(RecordAssists::offer);
  }
}
