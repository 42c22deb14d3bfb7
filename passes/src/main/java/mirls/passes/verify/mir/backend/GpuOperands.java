package mirls.passes.verify.mir.backend;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.tables.OperandInfo;

/**
 * Marks an operand of a kind that no AMDGPU instruction has in that place.
 *
 * <pre>
 * before: $vgpr0 = V_MOV_B32_e32 float 1.0, implicit $exec
 * after:  $vgpr0 = V_MOV_B32_e32 1065353216, implicit $exec
 * </pre>
 */
final class GpuOperands {

  private GpuOperands() {}

  static void check(TargetSite at) {
    List<OperandInfo> infos = at.opcode().operands();
    for (int index = 0; index < infos.size(); index++) {
      MachineOperand operand = at.instruction().operands().get(index).bare();
      if (operand instanceof MachineOperand.Register
          || operand instanceof MachineOperand.Immediate
          || isShared(at)) {
        continue;
      }
      if (operand instanceof MachineOperand.TypedConstant it && !it.isInteger()) {
        at.error(
            it, Code.MIR_OPERAND_KIND, "expected the bits of this " + it.type() + " as an integer");
      } else if (takesOnlyNumbers(infos.get(index)) && !standsForNumber(operand)) {
        at.expect(
            operand,
            Code.MIR_OPERAND_KIND,
            "an immediate as operand " + index + " of " + at.opcode());
      }
    }
  }

  private static boolean isShared(TargetSite at) {
    return at.scope().tables().generic().opcodes().has(at.opcode().name());
  }

  private static boolean takesOnlyNumbers(OperandInfo info) {
    return info.isImmediate() || info.type().equals("KIMM32") || info.type().equals("KIMM64");
  }

  private static boolean standsForNumber(MachineOperand operand) {
    return operand instanceof MachineOperand.Slot slot
        ? slot.isFrameIndex()
        : operand instanceof MachineOperand.Symbol it
            && (it.kind() == MachineOperand.Symbol.Kind.MNEMONIC
                || it.kind() == MachineOperand.Symbol.Kind.SUBREGISTER_INDEX);
  }
}
