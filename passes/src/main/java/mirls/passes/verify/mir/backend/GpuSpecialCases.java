package mirls.passes.verify.mir.backend;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.flow.GpuRegisters;
import mirls.passes.roles.machine.Move;
import mirls.passes.tables.Limit;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Target;

/** The rules that only a few AMDGPU opcodes have. */
final class GpuSpecialCases {
  private static final long ABS = 2;
  private static final Limit SIGNED = new Limit(Short.MIN_VALUE, Short.MAX_VALUE);
  private static final Limit UNSIGNED = new Limit(0, Character.MAX_VALUE);
  private static final Pattern ZERO_EXTENDING =
      Pattern.compile("S_CMPK_.._U32|S_GETREG_B32(_const)?");

  private GpuSpecialCases() {}

  static void checkShortConstant(TargetSite at) {
    MachineOperand constant = at.named("simm16");
    if (constant == null) {
      return;
    }
    if (!at.opcode().is(OpcodeFlag.BRANCH)) {
      at.require(
          at.opcode().indexOf("simm16"),
          ZERO_EXTENDING.matcher(at.opcode().name()).matches() ? UNSIGNED : SIGNED);
    } else if (!(constant instanceof MachineOperand.Slot slot
        && slot.kind() == MachineOperand.Slot.Kind.BLOCK)) {
      at.expect(constant, Code.MIR_OPERAND_KIND, "a block");
    }
  }

  static void checkDivisionScale(TargetSite at) {
    if (at.named("src0") instanceof MachineOperand.Register scaled
        && at.named("src1") instanceof MachineOperand.Register denominator
        && at.named("src2") instanceof MachineOperand.Register numerator
        && !scaled.name().equals(denominator.name())
        && !scaled.name().equals(numerator.name())) {
      at.expect(scaled, Code.MIR_TIE, "src1 or src2 again as the value to scale");
    }
    for (String name : List.of("src0_modifiers", "src1_modifiers", "src2_modifiers")) {
      if (at.named(name) instanceof MachineOperand.Immediate it && (it.value() & ABS) != 0) {
        at.error(
            it,
            Code.MIR_IMMEDIATE,
            at.opcode() + " has a second result in place of the bits for abs");
      }
    }
  }

  /** The whole vector follows the usual implicit operands, and a write defines it before that. */
  static void checkRelativeMove(TargetSite at) {
    boolean writes = at.opcode().name().startsWith("V_MOVRELD");
    int usual = at.opcode().operands().size() + at.opcode().implicitUses().size();
    if (!(at.instruction().operand(usual + (writes ? 1 : 0))
        instanceof MachineOperand.Register vector)) {
      at.error(
          at.instruction().opcodeWord(),
          Code.MIR_IMPLICIT_OPERAND,
          at.opcode()
              + " needs the whole vector as a last implicit "
              + (writes ? "definition and use" : "use"));
    } else if (writes && vector.tiedTo() != usual) {
      at.error(
          vector, Code.MIR_TIE, "expected '(tied-def " + usual + ")' on this use of the vector");
    } else if (at.named(writes ? "vdst" : "src0") instanceof MachineOperand.Register element
        && (vector.isDef() || !isPartOf(element, vector, at.scope().target()))) {
      at.expect(element, Code.MIR_REGISTER_CLASS, "a part of the vector " + vector.name());
    }
  }

  private static boolean isPartOf(
      MachineOperand.Register part, MachineOperand.Register whole, Target target) {
    return part.isVirtual()
        ? part.subRegister() != null && part.name().equals(whole.name())
        : target
            .register(part.name())
            .flatMap(it -> target.register(whole.name()).map(all -> all != it && all.contains(it)))
            .orElse(true);
  }

  static void checkAccumulatorWrite(TargetSite at) {
    MachineOperand source = at.named("src0");
    if (source != null
        && at.lacks("gfx90a-insts")
        && new GpuRegisters(at.scope()).isScalar(source)) {
      at.expect(
          source,
          Code.MIR_REGISTER_CLASS,
          "a VGPR or a constant, as " + at.subtarget().label() + " moves no SGPR into an AGPR");
    }
  }

  static void checkWaveAddress(TargetSite at) {
    Move.of(at.instruction().operands())
        .map(Move::source)
        .filter(source -> !(source instanceof MachineOperand.Register it && !it.isVirtual()))
        .ifPresent(source -> at.expect(source, Code.MIR_OPERAND_KIND, "a physical SGPR"));
  }
}
