package mirls.passes.verify.ir.control;

import java.util.List;
import java.util.Map;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.verify.ir.values.Origins;

/** Marks a funclet pad or return whose parent is of the wrong kind. */
public final class FuncletParents {
  private static final List<Opcode> PADS = List.of(Opcode.CATCHPAD, Opcode.CLEANUPPAD);
  private static final Map<Opcode, List<Opcode>> PARENTS =
      Map.of(
          Opcode.CATCHPAD,
          List.of(Opcode.CATCHSWITCH),
          Opcode.CATCHRET,
          List.of(Opcode.CATCHPAD),
          Opcode.CLEANUPRET,
          List.of(Opcode.CLEANUPPAD),
          Opcode.CLEANUPPAD,
          PADS,
          Opcode.CATCHSWITCH,
          PADS);

  private FuncletParents() {}

  public static boolean concerns(Opcode opcode) {
    return PARENTS.containsKey(opcode);
  }

  public static void check(IrScope scope, Site site, Findings findings) {
    Operand parent = IrOperand.PARENT.of(site.instruction());
    List<Opcode> allowed = PARENTS.getOrDefault(site.opcode(), List.of());
    boolean mayBeNone = allowed.equals(PADS);
    if (!(mayBeNone && Constants.is(parent.value(), Value.Special.Kind.NONE))
        && !Origins.mayBe(IrFlow.of(scope), parent.value(), it -> allowed.contains(it.opcode()))) {
      String kinds = Wording.oneOf(allowed.stream().map(Opcode::keyword).toList());
      findings.error(
          site.span(parent),
          Code.IR_EXCEPTION_PAD,
          "expected " + (mayBeNone ? "'none' or " : "") + "the token of a " + kinds);
    }
  }
}
