package mirls.passes.roles.machine;

import mirls.passes.scope.MirScope;
import mirls.passes.tables.LaterOpcodes;

import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/** Knows which operands of the generic opcodes are subregister indices. */
public final class SubRegisterPositions {
  private SubRegisterPositions() {}

  public static boolean isIndex(MachineInstruction instruction, int operand) {
    return switch (instruction.opcode()) {
      case "REG_SEQUENCE" -> RegSequence.isPlace(operand) && operand < instruction.explicitCount();
      case "EXTRACT_SUBREG" -> operand == 2;
      case "INSERT_SUBREG" -> operand == 3; case "SUBREG_TO_REG" -> operand == (LaterOpcodes.isShortSubregToReg(instruction) ? 2 : 3);
      default -> false;
    };
  }

  /** The index that an operand is, by name or by number. Each release has its own numbers. */
  public static Optional<SubRegisterIndex> indexOf(
      @Nullable MachineOperand operand, MirScope scope) { Target target = scope.target(); if (operand instanceof MachineOperand.Immediate number) {
      return scope.yardstick().fitsTables() && number.value() == (int) number.value()
          ? target.subRegisterIndex((int) number.value())
          : Optional.empty();
    }
    return operand instanceof MachineOperand.Symbol name
            && name.kind() == MachineOperand.Symbol.Kind.SUBREGISTER_INDEX
        ? target.subRegisterIndex(name.name())
        : Optional.empty();
  }
}
