package mirls.grammar.mir;

import java.util.List;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * A machine instruction.
 *
 * @param operands numbered as by {@code MachineInstr::getOperand}: those left of {@code =} first,
 *     and implicit registers last wherever they are written, except in inline assembly
 * @param annotations {@code debug-location} and its like, which are not operands
 */
public record MachineInstruction(
    int start,
    int end,
    List<Word> flags,
    String opcode,
    int opcodeStart,
    List<MachineOperand> operands,
    List<Annotation> annotations,
    List<MemoryOperand> memoryOperands)
    implements MachineStatement {

  public record Annotation(Word key, MachineOperand value) implements Node {
    @Override
    public int start() {
      return key.start();
    }

    @Override
    public int end() {
      return value.end();
    }
  }

  public Word opcodeWord() {
    return new Word(opcodeStart, opcodeStart + opcode.length(), opcode);
  }

  /** The operand at an index, or null if there is none. */
  public @Nullable MachineOperand operand(int index) {
    return index >= 0 && index < operands.size() ? operands.get(index) : null;
  }

  /** How many operands come before the implicit registers at the end. */
  public int explicitCount() {
    int count = operands.size();
    while (count > 0 && operands.get(count - 1).isImplicit()) {
      count--;
    }
    return count;
  }

  /** How many explicit definitions the operands start with. */
  public int defCount() {
    int count = 0;
    while (operand(count) instanceof MachineOperand.Register it && it.isDef() && !it.isImplicit()) {
      count++;
    }
    return count;
  }

  public boolean has(String flag) {
    for (Word word : flags) {
      if (word.text().equals(flag)) {
        return true;
      }
    }
    return false;
  }
}
