package mirls.passes.verify.ir.attributes;

import java.math.BigInteger;
import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.values.PassedWith;

/** Marks a {@code swifterror} slot that holds no pointer, or is used as anything but a slot. */
public final class SwiftErrorSlots {
  static final String MARK = "swifterror";

  private SwiftErrorSlots() {}

  public static void ofParameters(IrScope scope, DeclaredFunction header, Findings findings) {
    List<Signature.Parameter> parameters = header.signature().parameters();
    for (int index = 0; header.isDefinition() && index < parameters.size(); index++) {
      if (Attribute.find(parameters.get(index).attributes(), MARK).isPresent()) {
        checkUses(scope, IrFlow.of(scope).locals().get(index).name(), findings);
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
    placed.node().operands().stream()
        .filter(
            count ->
                Constants.integer(count).filter(BigInteger.ONE::equals).isEmpty()
                    && !(count.value() instanceof Value.Expression))
        .forEach(
            count ->
                findings.error(
                    placed.span(count),
                    Code.IR_ATTRIBUTE,
                    "a 'swifterror' slot holds one pointer, not an array"));
    checkUses(scope, IrFlow.of(scope).siteOf(placed).name(), findings);
  }

  private static void checkUses(IrScope scope, String slot, Findings findings) {
    IrFlow flow = IrFlow.of(scope);
    for (Use use : flow.isWhole() ? flow.uses(slot) : List.<Use>of()) {
      Site site = use.site();
      boolean accessed = MemoryAccess.isAddress(use);
      if (!accessed && site.instruction().call() == null) {
        findings.error(
            site.span(use.operand()),
            Code.IR_ATTRIBUTE,
            "a 'swifterror' slot can only be loaded, stored to or passed on");
      } else if (isUnmarkedArgument(scope, use)) {
        findings.error(
            site.span(use.operand()),
            Code.IR_ATTRIBUTE,
            "expected 'swifterror' on this argument, as on its slot");
      }
    }
  }

  private static boolean isUnmarkedArgument(IrScope scope, Use use) {
    Instruction.Call call = use.site().instruction().call();
    return call != null
        && use.index() < call.arguments().size()
        && !PassedWith.has(scope, call, use.index(), MARK);
  }
}
