package mirls.passes.verify.ir.intrinsics;

import java.util.List;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks any use of an intrinsic that is no call. */
public final class IntrinsicAddresses {
  private IntrinsicAddresses() {}

  public static void inGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    Operand value = placed.node().value();
    if (value != null && !placed.node().name().text().startsWith("@llvm.")) {
      check(scope, placed, value, findings);
    }
  }

  public static void inHeader(IrScope scope, DeclaredFunction header, Findings findings) {
    // LLVM may drop one of an old form, and the clause with it.
    header.signature().data().values().stream()
        .filter(
            it ->
                !(it.value() instanceof Value.Global global
                    && IntrinsicUpgrades.mayBeRenamed(global.name())))
        .forEach(operand -> check(scope, header.entity(), operand, findings));
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction.Call call = placed.node().call();
    for (Operand operand : call == null ? placed.node().operands() : call.arguments()) {
      check(scope, placed, operand, findings);
    }
    for (Instruction.Bundle bundle :
        call == null ? List.<Instruction.Bundle>of() : call.bundles()) {
      if (!bundle.tag().text().equals("clang.arc.attachedcall")) {
        bundle.operands().forEach(operand -> check(scope, placed, operand, findings));
      }
    }
  }

  private static void check(IrScope scope, Placed<?> owner, Operand operand, Findings findings) {
    if (operand.value() instanceof Value.Global global
        && global.name().startsWith("@llvm.")
        && isIntrinsic(scope, global.name())) {
      findings.error(
          owner.span(global),
          Code.IR_INTRINSIC,
          "an intrinsic has no address: it can only be called");
    } else if (operand.value() instanceof Value.Expression expression) {
      expression.operands().forEach(part -> check(scope, owner, part, findings));
    } else if (operand.value() instanceof Value.Aggregate aggregate) {
      aggregate.elements().forEach(part -> check(scope, owner, part, findings));
    }
  }

  private static boolean isIntrinsic(IrScope scope, String name) {
    Entity entity = scope.symbols().find(name);
    return entity instanceof Entity.Declaration
        || (entity == null && scope.tables().intrinsic(name.substring(1)).isPresent());
  }
}
