package mirls.passes.fold.rewrite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Predicate;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.DraftBlock;
import mirls.passes.fold.draft.Inst;

/** Visits each reachable instruction once, in LLVM's order, as an earlier fold can bar a later. */
final class Sweep {
  private final Folding folding;
  private final Predicate<Inst> visited;
  private final OutputScale outputScale;

  Sweep(Folding folding, Predicate<Inst> visited) {
    this.folding = folding;
    this.visited = visited;
    outputScale = new OutputScale(folding);
  }

  void run() {
    Draft draft = folding.draft();
    Set<DraftBlock> seen = new HashSet<>();
    Deque<Iterator<DraftBlock>> path = new ArrayDeque<>();
    path.push(draft.blocks().stream().limit(1).iterator());
    while (!path.isEmpty()) {
      if (!path.element().hasNext()) {
        path.pop();
        continue;
      }
      DraftBlock block = path.element().next();
      if (seen.add(block)) {
        sweep(block);
        path.push(draft.successors(block).iterator());
      }
    }
  }

  private void sweep(DraftBlock block) {
    RepeatedM0 m0 = new RepeatedM0(folding);
    Inst next;
    for (Inst inst = block.first(); inst != null; inst = next) {
      next = inst.next();
      if (inst.isErased()) {
        continue;
      }
      if (inst.site().position() % 256 == 0) {
        folding.draft().scope().checkCancelled();
      }
      if (visited.test(inst)) {
        visit(inst, m0);
        folding.journal().endStep(inst);
      }
      m0.pass(inst);
    }
    Inst first = block.first();
    if (first != null && visited.test(first)) {
      SharedAgprInputs.apply(folding, block);
      folding.journal().endStep(first);
    }
  }

  private void visit(Inst inst, RepeatedM0 m0) {
    EqualChoices.apply(folding, inst);
    if (RedundantMask.apply(folding, inst)
        || AgprSequence.apply(folding, inst)
        || AgprPhi.apply(folding, inst)
        || AgprLoad.apply(folding, inst)
        || m0.apply(inst)) {
      return;
    }
    Arg source = Moves.source(inst);
    if (source != null) {
      Propagation.from(folding, source);
    } else if (!outputScale.apply(inst)) {
      Clamp.apply(folding, inst);
    }
  }
}
