package mirls.passes.roles.machine;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of inline assembly: its text, its properties, then groups of a flag word and its
 * operands.
 */
public final class InlineAsmGroups {
  /** The kinds of group by number, as LLVM spells them. */
  public static final List<String> KINDS =
      List.of("", "reguse", "regdef", "regdef-ec", "clobber", "imm", "mem", "func");

  private InlineAsmGroups() {}

  public static @Nullable MachineOperand text(MachineInstruction instruction) {
    return instruction.operand(0);
  }

  public static @Nullable MachineOperand properties(MachineInstruction instruction) {
    return instruction.operand(1);
  }

  /** The index of each flag word, and then that at which the last group should end. */
  public static List<Integer> borders(MachineInstruction instruction) {
    List<Integer> borders = new ArrayList<>(List.of(2));
    for (int next = after(instruction, 2); next > 0; next = after(instruction, next)) {
      borders.add(next);
    }
    return borders;
  }

  /** Where the group that starts at an index ends, or -1 if none starts there. */
  private static int after(MachineInstruction instruction, int start) {
    if (instruction.operand(start) instanceof MachineOperand.Immediate word) {
      return start + (int) (word.value() >> 3 & 0x1FFF) + 1;
    }
    if (!(instruction.operand(start) instanceof MachineOperand.AssemblyWords)) {
      return -1;
    }
    // Words hold no count. Each group has one operand at least, and a clobber's is implicit.
    int end = start + 2;
    while (continues(instruction.operand(end))) {
      end++;
    }
    // Registers that the assembly names are implicit too. Those after the last group stay apart.
    int next = end;
    while (instruction.operand(next) instanceof MachineOperand.Register) {
      next++;
    }
    return instruction.operand(next) instanceof MachineOperand.AssemblyWords ? next : end;
  }

  private static boolean continues(@Nullable MachineOperand operand) {
    return operand != null
        && !operand.isImplicit()
        && !(operand instanceof MachineOperand.AssemblyWords)
        && !(operand instanceof MachineOperand.OfMetadata);
  }
}
