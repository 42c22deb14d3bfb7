package mirls.passes.fold.rewrite;

import java.util.Optional;
import mirls.passes.fold.draft.Inst;

/** Whether the same lanes are active at two instructions, as far as a short look shows. */
final class Lanes {
  private static final int LOOKAHEAD = 20;

  private Lanes() {}

  static boolean dependsOnExec(Inst move) {
    // From the end: the implicit operands are there, and $exec is nearly always the only one.
    for (int index = move.args().size() - 1; index > 0; index--) {
      if (Physical.names(move.arg(index), "$exec")) {
        return true;
      }
    }
    return false;
  }

  /** Why they may differ; empty if they cannot. */
  static Optional<String> mayChangeBetween(Inst move, Inst reader) {
    if (!move.block().equals(reader.block())) {
      return Optional.of("the move is in another block, where $exec may differ");
    }
    int between = 0;
    for (Inst inst = move.next(); !reader.equals(inst); inst = inst.next()) {
      if (inst == null || (!inst.isDebug() && ++between > LOOKAHEAD)) {
        return Optional.of(
            "the move is more than "
                + LOOKAHEAD
                + " instructions back, too far to rule out a write to $exec");
      }
      if (Physical.isWritten(inst, "$exec")) {
        return Optional.of(inst.site().opcode() + " may write $exec after the move");
      }
    }
    return Optional.empty();
  }
}
