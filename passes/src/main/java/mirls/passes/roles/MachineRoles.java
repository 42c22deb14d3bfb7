package mirls.passes.roles;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Placed;
import mirls.passes.scope.MirScope;

/** Explains any machine instruction. */
public final class MachineRoles {
  private MachineRoles() {}

  public static Explanation explain(MirScope scope, Placed<MachineInstruction> placed) {
    MachineInstruction instruction = placed.node();
    List<OperandRole> roles = new ArrayList<>();
    for (int index = 0; index < instruction.operands().size(); index++) {
      MachineOperand operand = instruction.operands().get(index);
      roles.add(OperandRole.described(index, placed.span(operand), kindOf(operand), ""));
    }
    List<String> remarks = new ArrayList<>();
    if (StackMaps.describes(instruction)) {
      StackMapRoles special = new StackMapRoles(scope, placed);
      special.roles().forEach(role -> roles.set(role.index(), role));
      remarks.addAll(special.remarks());
    }
    return new Explanation(placed.span(instruction.opcodeWord()), roles, remarks);
  }

  private static String kindOf(MachineOperand operand) {
    if (operand instanceof MachineOperand.Register register) {
      return (register.isImplicit() ? "implicit " : "") + (register.isDef() ? "def" : "use");
    }
    if (operand.isRegisterMask()) {
      return "mask of the registers that the call preserves";
    }
    return operand instanceof MachineOperand.Immediate ? "immediate" : "explicit operand";
  }
}
