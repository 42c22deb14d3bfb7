package mirls.passes.roles.stackmap;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;

/**
 * Predicts whether LLVM's machine verifier gets through a stack map. It checks far less than is
 * needed to emit one, and what it lets pass can only be a warning.
 */
public final class StatepointWalk {
  private StatepointWalk() {}

  public static boolean passesInLlvm(StackMap map) {
    MachineInstruction instruction = map.instruction();
    int first = instruction.defCount();
    if (!map.isStatepoint()) {
      List<Integer> immediates =
          map.form() == StackMap.Form.STACKMAP ? List.of(0, 1) : List.of(0, 1, 3, 4);
      return instruction.operands().size() >= first + immediates.get(immediates.size() - 1) + 1
          && immediates.stream()
              .noneMatch(it -> instruction.operand(first + it) instanceof MachineOperand.Register);
    }
    if (IntStream.range(first, first + 3).anyMatch(index -> map.immediateAt(index).isEmpty())) {
      return false;
    }
    int size = instruction.operands().size();
    // LLVM keeps the index in 32 bits.
    int tag = first + 4 + (int) map.immediateAt(first + 2).orElseThrow();
    for (int constant = 0; constant < 6; constant++) {
      OptionalLong value = map.immediateAt(tag + 1);
      if (map.immediateAt(tag).orElse(-1) != StackMaps.CONSTANT_TAG || value.isEmpty()) {
        return false;
      }
      tag += 2;
      boolean countsRecords = constant >= 2 && constant < 5;
      for (long left = countsRecords ? value.getAsLong() : 0; left != 0 && tag < size; left--) {
        tag += recordLength(map.immediateAt(tag));
      }
    }
    return true;
  }

  private static int recordLength(OptionalLong tag) {
    if (tag.isEmpty()) {
      return 1;
    }
    StackMapRecord.Kind kind = StackMapRecord.Kind.ofTag(tag.getAsLong());
    return (kind == null ? StackMapRecord.Kind.CONSTANT : kind).length();
  }
}
