package mirls.passes.verify.ir.control;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/** Marks the first use of each value that some path reaches without passing its definition. */
public final class Dominance {
  private Dominance() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    if (!flow.hasSoundGraph()) {
      return;
    }
    Set<Site> reported = new HashSet<>();
    for (Site user : flow.sites()) {
      List<Operand> operands = user.instruction().operands();
      for (int index = 0; index < operands.size(); index++) {
        Site definition = flow.definition(operands.get(index).value());
        Use use = new Use(user, index);
        if (definition != null && !flow.dominates(definition, use) && reported.add(definition)) {
          findings.error(
              use.span(), Code.IR_DOMINANCE, definition.name() + why(flow, definition, user));
        }
      }
    }
  }

  private static String why(IrFlow flow, Site definition, Site user) {
    if (definition.equals(user)) {
      return " is this instruction's own result, which only a phi may use";
    }
    return definition.block() == user.block() && user.opcode() != Opcode.PHI
        ? " is defined only further down"
        : " is defined in "
            + flow.blocks().get(definition.block()).name()
            + ", but not on every path to this use";
  }
}
