package mirls.grammar.mir;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;

/** One item of a machine function's body. */
public sealed interface MachineStatement extends Node
    permits MachineInstruction,
        MachineStatement.BlockHeader,
        MachineStatement.LiveIns,
        MachineStatement.Successors,
        MachineStatement.BundleBrace,
        MachineStatement.Broken {

  /** {@code bb.3.loop (align 16):}; the name is empty if it has none. */
  record BlockHeader(
      int start, int end, Word label, int number, String name, List<Attribute> attributes)
      implements MachineStatement {}

  record LiveIns(int start, int end, List<LiveIn> registers) implements MachineStatement {}

  /** The lane mask has all bits set where none is written. */
  record LiveIn(int start, int end, Word register, long laneMask) implements Node {}

  record Successors(int start, int end, List<Successor> blocks) implements MachineStatement {}

  /** The probability is -1 where none is written. */
  record Successor(int start, int end, MachineOperand.Slot block, long probability)
      implements Node {}

  /** The brace after a bundle's first instruction, or the one that closes it. */
  record BundleBrace(int start, int end, boolean opens) implements MachineStatement {}

  /** A line that did not parse, with the registers and blocks that it mentions. */
  record Broken(int start, int end, List<Word> names) implements MachineStatement {}
}
