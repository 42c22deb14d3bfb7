package mirls.passes.hoist;

import java.util.List;
import mirls.grammar.text.Edit;
import mirls.passes.check.Area;
import mirls.passes.check.Check;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.IrScope;

/** What mirls does for constant hoisting. */
public final class Hoisting implements Area<IrScope>, Pass<IrScope> {
  @Override
  public List<Check<IrScope>> checks() {
    return List.of(HoistHints::check);
  }

  @Override
  public List<Note<IrScope>> notes() {
    return List.of(HoistNotes::at);
  }

  @Override
  public List<Pass<IrScope>> passes() {
    return List.of(this);
  }

  @Override
  public String name() {
    return "consthoist";
  }

  @Override
  public List<Edit> run(IrScope scope) {
    if (scope.signature() != null && scope.subtargets().isEmpty()) {
      throw new PassRefusal(
          "consthoist needs a target: name one with 'target triple', a RUN line or --triple");
    }
    return HoistPlan.of(scope).map(plan -> new Rebasing(scope).of(plan.groups())).orElse(List.of());
  }
}
