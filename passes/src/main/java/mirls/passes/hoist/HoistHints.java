package mirls.passes.hoist;

import java.math.BigInteger;
import java.util.List;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.IrScope;

/** Marks each constant that would be hoisted, and each field number that a bad rule would take. */
final class HoistHints {
  private HoistHints() {}

  static void check(IrScope scope, Findings findings) {
    HoistPlan plan = HoistPlan.of(scope).orElse(null);
    if (plan == null) {
      return;
    }
    Fix all =
        new Fix(
            "Hoist all expensive constants of this function",
            () -> new Rebasing(scope).of(plan.groups()));
    for (Group group : plan.groups()) {
      Fix one =
          new Fix(
              "Hoist "
                  + group.base().constant()
                  + (group.members().size() > 1 ? " and its neighbours" : ""),
              () -> new Rebasing(scope).of(List.of(group)));
      for (ConstantUse occurrence : group.occurrences()) {
        if (HoistPlan.selectsField(scope, occurrence)) {
          findings.warning(
              occurrence.span(),
              Code.HOIST_STRUCT_INDEX,
              "under the GEP rule '"
                  + scope.settings().gepRule().label()
                  + "', hoisting would make this field number a variable, which is invalid IR");
        } else {
          String message = "on " + plan.model().name() + ", consthoist " + fate(group, occurrence);
          findings.add(
              Diagnostic.hint(occurrence.span(), Code.HOIST_CANDIDATE, message),
              plan.groups().size() == 1 ? List.of(one) : List.of(one, all));
        }
      }
    }
  }

  static String fate(Group group, ConstantUse occurrence) {
    BigInteger offset = group.offsetOf(occurrence).value();
    String base =
        occurrence.form() == ConstantUse.Form.ADDRESS
            ? "the address at offset " + group.base().constant().value()
            : group.base().constant().value().toString();
    return offset.signum() == 0
        ? "computes this once, as the base of its group"
        : "computes this as " + base + (offset.signum() < 0 ? " - " : " + ") + offset.abs();
  }
}
