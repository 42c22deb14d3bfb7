package mirls.passes.hoist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Wording;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.hoist.cost.CostModel;
import mirls.passes.roles.gep.Gep;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Constants;
import mirls.passes.types.Layouts;
import mirls.passes.types.Types;

/** Tells whether hoisting may replace the operand under the cursor, and whether it would. */
final class HoistNotes {
  private HoistNotes() {}

  static List<String> at(IrScope scope, int offset) {
    Site site =
        scope.instructionAt(offset).flatMap(unused -> IrFlow.of(scope).siteAt(offset)).orElse(null);
    List<String> notes = new ArrayList<>();
    for (int index = 0; site != null && index < site.instruction().operands().size(); index++) {
      Use use = new Use(site, index);
      if (site.span(use.operand()).touches(offset)) {
        if (site.opcode() == Opcode.GETELEMENTPTR) {
          Gep gep = Gep.decode(site.instruction(), Types.of(scope));
          // Nothing is known of an index that was not decoded: it may well select a field.
          if (!gep.isSoundUpTo(index)) {
            break;
          }
          if (Constants.isConstant(use.operand().value())) {
            notes.add(legality(gep, index));
          }
        }
        scope.subtargets().stream()
            .flatMap(it -> verdict(scope, it, use).stream())
            .distinct()
            .forEach(notes::add);
        break;
      }
    }
    return notes;
  }

  private static String legality(Gep gep, int operand) {
    Optional<String> today = RequiredConstants.ofIndex(gep, operand, GepRule.CURRENT);
    Optional<String> proposed = RequiredConstants.ofIndex(gep, operand, GepRule.FIRST_LAST);
    String rule =
        today
            .map(why -> "Hoisting may not replace this operand: " + why + ".")
            .orElse("Hoisting may replace this operand: no index up to it selects a field.");
    if (today.isPresent() == proposed.isPresent()) {
      return rule;
    }
    String harm = gep.selectsField(operand) ? ", and so produce invalid IR." : ".";
    return rule
        + " The first-and-last rule would "
        + proposed.map(why -> "not: " + why + ".").orElse("replace it" + harm);
  }

  /** The whole function is planned only for a constant that is a candidate. */
  private static Optional<String> verdict(IrScope scope, Subtarget subtarget, Use use) {
    CostModel model = CostModel.of(subtarget, scope).orElse(null);
    ConstantUses occurrences =
        model == null ? null : new ConstantUses(scope, model, Layouts.of(scope).on(subtarget));
    ConstantUse occurrence = occurrences == null ? null : occurrences.at(use);
    if (model == null || occurrences == null || occurrence == null) {
      return Optional.empty();
    }
    String price = "On " + model.name() + " this constant costs " + occurrence.cost() + " here";
    if (ConstantUses.isCheap(occurrence)) {
      return Optional.of(price + ", so it stays: only a cost above 1 is hoisted.");
    }
    return occurrences
        .objection(occurrence)
        .map(why -> price + ", but it stays: " + why + ".")
        .or(() -> HoistPlan.of(scope, subtarget).map(plan -> price + outcome(plan, occurrence)));
  }

  private static String outcome(HoistPlan plan, ConstantUse occurrence) {
    for (Group group : plan.groups()) {
      if (group.occurrences().stream().anyMatch(it -> it.use().equals(occurrence.use()))) {
        String values =
            Wording.shorten(
                group.members().stream()
                    .map(it -> it.constant().value().toString())
                    .collect(Collectors.joining(", ")));
        return ". Hoisting "
            + HoistHints.fate(group, occurrence)
            + "; the group is "
            + values
            + ", with "
            + Wording.count(group.occurrences().size(), "use")
            + ".";
      }
    }
    return ", but it stays: neither it nor a constant near it is used again.";
  }
}
