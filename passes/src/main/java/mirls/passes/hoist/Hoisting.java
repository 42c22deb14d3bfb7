package mirls.passes.hoist;

import java.util.List;
import mirls.grammar.ir.Signature;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.check.PassOutcome;
import mirls.passes.check.PassRefusal;
import mirls.passes.driver.Area;
import mirls.passes.driver.IrRules;
import mirls.passes.hoist.cost.CostModel;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Subtarget;

/** What mirls does for constant hoisting. */
public final class Hoisting implements Area<IrScope, IrRules>, Pass<IrScope> {
  @Override
  public void addRules(IrRules rules) {
    rules.advice((scope, flow, findings) -> HoistHints.check(scope, findings));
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
  public boolean fits(List<Subtarget> subtargets) {
    return CostModel.existsFor(subtargets.get(0));
  }

  @Override
  public PassOutcome run(IrScope scope) {
    Signature signature = scope.signature();
    if (signature == null) {
      return PassOutcome.NOTHING;
    }
    if (scope.subtargets().isEmpty()) {
      throw PassRefusal.ofTarget("consthoist needs a target", scope);
    }
    Subtarget subtarget = scope.subtargets().get(0);
    if (CostModel.of(subtarget, scope).isEmpty()) {
      String addresses =
          scope.settings().hoistsGeps() ? ", though LLVM may take GEP expressions" : "";
      return PassOutcome.skipped(
          subtarget,
          "there is no cost model for "
              + subtarget.target().name()
              + ", so mirls hoists nothing"
              + addresses);
    }
    String why =
        scope.hasAttribute("optnone") ? "it is optnone" : "its blocks or names have errors";
    return HoistPlan.of(scope, subtarget)
        .map(plan -> PassOutcome.of(new Rebasing(scope).of(plan.groups()), subtarget, List.of()))
        .orElseGet(
            () ->
                PassOutcome.skipped(subtarget, signature.name().text() + " is skipped, as " + why));
  }
}
