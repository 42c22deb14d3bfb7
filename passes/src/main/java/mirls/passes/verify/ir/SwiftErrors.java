package mirls.passes.verify.ir;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks a {@code swifterror} slot that is used as anything else, and anything else used as one. */
final class SwiftErrors {
  private static final String MARK = "swifterror";

  private SwiftErrors() {}

  static void check(IrScope scope, Findings findings) {
    Signature signature = scope.signature();
    if (signature == null || !IrFlow.of(scope).isWhole()) {
      return;
    }
    IrFlow flow = IrFlow.of(scope);
    Set<String> slots = new LinkedHashSet<>();
    for (int index = 0; index < signature.parameters().size(); index++) {
      if (isMarked(signature.parameters().get(index).attributes())) {
        slots.add(flow.locals().get(index).name());
      }
    }
    for (Site site : flow.sites()) {
      if (site.opcode() == Opcode.ALLOCA && site.instruction().has(MARK)) {
        slots.add(site.name());
        TypeUse held = Objects.requireNonNull(site.instruction().type());
        if (!TypeClass.POINTER.holds(held.type(), Types.of(scope))) {
          findings.error(site.span(held), Code.IR_TYPE, TypeClass.POINTER.complaint(held.type()));
        }
      }
    }
    for (Site site : flow.sites()) {
      if (!slots.isEmpty() || site.instruction().call() != null) {
        checkOperands(site, slots, findings);
      }
    }
  }

  private static void checkOperands(Site site, Set<String> slots, Findings findings) {
    List<Operand> operands = site.instruction().operands();
    Instruction.Call call = site.instruction().call();
    for (int index = 0; index < (call == null ? operands : call.arguments()).size(); index++) {
      Operand operand = operands.get(index);
      boolean isSlot = operand.value() instanceof Value.Local local && slots.contains(local.name());
      boolean accessed =
          site.opcode() == Opcode.LOAD || (site.opcode() == Opcode.STORE && index == 1);
      if (isMarked(operand.attributes()) && !isSlot) {
        findings.error(
            site.span(operand),
            Code.IR_ATTRIBUTE,
            "expected an alloca or a parameter that is 'swifterror' too");
      } else if (isSlot && call == null && !accessed) {
        findings.error(
            site.span(operand),
            Code.IR_ATTRIBUTE,
            "a 'swifterror' slot can only be loaded, stored to or passed on");
      }
    }
  }

  private static boolean isMarked(List<Attribute> attributes) {
    return Attribute.find(attributes, MARK).isPresent();
  }
}
