package mirls.grammar.ir;

import java.util.List;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** One item of a function's body. */
public sealed interface Statement extends Node
    permits Instruction, UseListOrder, Statement.Label, Statement.DebugRecord, Statement.Broken {
  /** Starts a block. Its name is spelt as its uses are: {@code entry:} is {@code %entry}. */
  record Label(int start, int end, String name) implements Statement {}

  /** {@code #dbg_value(...)}. */
  record DebugRecord(int start, int end, Word kind, List<Metadata> arguments)
      implements Statement {}

  /** A statement that did not parse, with as much as keeps others from being blamed for it. */
  record Broken(int start, int end, @Nullable Word result, @Nullable Opcode opcode)
      implements Statement {}
}
