package mirls.passes.fold.rewrite;

import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Inst;

/**
 * Deletes a move that nothing reads, then the moves that only fed it, and a REG_SEQUENCE at their
 * head. Other dead instructions are the business of another pass.
 */
final class DeadMoves {
  private DeadMoves() {}

  static void erase(Folding folding, Inst move) {
    Inst inst = move;
    while (inst != null && !inst.isErased()) {
      Arg source = Moves.source(inst);
      if ((source == null && !inst.is("REG_SEQUENCE")) || !inst.result().isUnused()) {
        return;
      }
      inst.erase();
      String words = "nothing reads " + inst.result() + ", so its " + inst.opcode() + " goes";
      folding.journal().changed(Journal.Topic.UNUSED, inst, words);
      inst = source == null ? null : Moves.producer(source);
    }
  }
}
