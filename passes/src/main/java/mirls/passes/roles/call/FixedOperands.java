package mirls.passes.roles.call;

import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.passes.scope.IrScope;

/** Knows the operands, other than a GEP's, that LLVM takes only as constants. */
public final class FixedOperands {
  private FixedOperands() {}

  /** What such an operand is called; absent for one that may be a variable. */
  public static Optional<String> role(IrScope scope, Instruction instruction, int index) {
    if (instruction.opcode() == Opcode.SWITCH && index > 0) {
      return Optional.of("the value of a switch case");
    }
    if (instruction.opcode() == Opcode.SHUFFLEVECTOR && index == 2) {
      return Optional.of("the shuffle mask");
    }
    Instruction.Call call = instruction.call();
    if (call != null && index < call.arguments().size() && isImmediate(scope, call, index)) {
      return Optional.of("argument " + index + " of " + call.calleeName() + ", which is 'immarg'");
    }
    return Optional.empty();
  }

  /** Whether an operand of a call stands in one of its operand bundles. */
  public static boolean isBundled(Instruction.Call call, int index) {
    int bundled = call.bundles().stream().mapToInt(bundle -> bundle.operands().size()).sum();
    return index >= call.arguments().size() && index < call.arguments().size() + bundled;
  }

  private static boolean isImmediate(IrScope scope, Instruction.Call call, int index) {
    return IntrinsicUse.of(scope, call)
        .filter(it -> it.parameters().size() <= call.arguments().size() && it.isImmediate(index))
        .isPresent();
  }
}
