package mirls.passes.verify.ir.attributes;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks a {@code swifterror} slot that holds no pointer, or is used as anything but a slot. */
public final class SwiftErrorSlots {
  static final String MARK = "swifterror";

  private SwiftErrorSlots() {}

  public static void ofParameters(IrScope scope, DeclaredFunction header, Findings findings) {
    List<Signature.Parameter> parameters = header.signature().parameters();
    for (int index = 0; header.isDefinition() && index < parameters.size(); index++) {
      if (Attribute.find(parameters.get(index).attributes(), MARK).isPresent()) {
        checkUses(IrFlow.of(scope), IrFlow.of(scope).locals().get(index).name(), findings);
      }
    }
  }

  public static void ofAlloca(IrScope scope, Placed<Instruction> placed, Findings findings) {
    TypeUse held = placed.node().type();
    if (placed.node().opcode() != Opcode.ALLOCA || held == null || !placed.node().has(MARK)) {
      return;
    }
    if (!TypeClass.POINTER.holds(held.type(), Types.of(scope))) {
      findings.error(placed.span(held), Code.IR_TYPE, TypeClass.POINTER.complaint(held.type()));
    }
    checkUses(IrFlow.of(scope), IrFlow.of(scope).siteOf(placed).name(), findings);
  }

  private static void checkUses(IrFlow flow, String slot, Findings findings) {
    for (Use use : flow.isWhole() ? flow.uses(slot) : List.<Use>of()) {
      Site site = use.site();
      boolean accessed = MemoryAccess.isAddress(use);
      if (!accessed && site.instruction().call() == null) {
        findings.error(
            site.span(use.operand()),
            Code.IR_ATTRIBUTE,
            "a 'swifterror' slot can only be loaded, stored to or passed on");
      }
    }
  }
}
