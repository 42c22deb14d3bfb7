package mirls.passes.fold;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.scope.MirScope;

/** What mirls does for the operands of AMDGPU instructions. */
public final class OperandFolds implements Area<MirScope> {
  @Override
  public List<Check<MirScope>> checks() {
    return List.of(OperandFolds::check);
  }

  private static void check(MirScope scope, Findings findings) {
    Forecast.of(scope).faults().forEach(findings::add);
    FoldHints.report(scope, findings);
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
