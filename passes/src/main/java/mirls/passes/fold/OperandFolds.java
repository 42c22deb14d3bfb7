package mirls.passes.fold;

import java.util.List;
import mirls.passes.check.Assist;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.driver.Area;
import mirls.passes.driver.MirRules;
import mirls.passes.driver.Stage;
import mirls.passes.scope.MirScope;

/** What mirls does for the operands of AMDGPU instructions. */
public final class OperandFolds implements Area<MirScope, MirRules> {
  @Override
  public void addRules(MirRules rules) {
    rules.begin(Stage.AREA);
    rules.onEachTarget(EncodingRules::check);
    rules.advice((scope, flow, findings) -> FoldHints.report(scope, findings));
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(FoldFunction::offer);
  }

  @Override
  public List<Note<MirScope>> notes() {
    return List.of(ValueNotes::at, FoldNotes::at);
  }

  @Override
  public List<Pass<MirScope>> passes() {
    return List.of(new FoldPass());
  }
}
