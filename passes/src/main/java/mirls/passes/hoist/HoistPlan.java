package mirls.passes.hoist;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Use;
import mirls.passes.hoist.cost.CostModel;
import mirls.passes.roles.gep.Gep;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Layouts;
import mirls.passes.types.Types;

/** What hoisting would do to one function on one target. */
record HoistPlan(CostModel model, List<Group> groups) {
  /**
   * Absent where the pass does not run: on a broken or {@code optnone} function, or without a
   * model.
   */
  static Optional<HoistPlan> of(IrScope scope, Subtarget subtarget) {
    if (scope.signature() == null
        || scope.hasAttribute("optnone")
        || !IrFlow.of(scope).hasSoundGraph()) {
      return Optional.empty();
    }
    Types types = Layouts.of(scope).on(subtarget);
    return CostModel.of(subtarget, scope)
        .map(
            model ->
                new HoistPlan(
                    model,
                    new Grouping(scope, model, types)
                        .of(new ConstantUses(scope, model, types).candidates())));
  }

  /** For the target of the first RUN line. */
  static Optional<HoistPlan> of(IrScope scope) {
    return scope.signature() == null
        ? Optional.empty()
        : scope.subtargets().stream().findFirst().flatMap(it -> of(scope, it));
  }

  /** Only a rule other than today's lets such an occurrence into a group. */
  static boolean selectsField(IrScope scope, ConstantUse occurrence) {
    Use use = occurrence.use();
    return use.site().opcode() == Opcode.GETELEMENTPTR
        && Gep.decode(use.site().instruction(), Types.of(scope)).selectsField(use.index());
  }
}
