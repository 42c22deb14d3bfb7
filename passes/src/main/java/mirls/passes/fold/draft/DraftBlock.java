package mirls.passes.fold.draft;

import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/** The instructions of a block, as a list that changes in constant time. */
public final class DraftBlock {
  private final MirScope scope;
  private final int index;
  private @Nullable Inst first;
  private @Nullable Inst last;
  private @Nullable Inst lastPhi;

  DraftBlock(MirScope scope, int index) {
    this.scope = scope;
    this.index = index;
  }

  public MachineBlock written() {
    return MirFlow.of(scope).blocks().get(index);
  }

  public @Nullable Inst first() {
    return first;
  }

  /** What a new reader of a result has to precede, as no PHI may follow it; null for the end. */
  public @Nullable Inst placeAfter(Inst producer) {
    return producer.is("PHI") && lastPhi != null ? lastPhi.next : producer.next;
  }

  /** Null stands for the end of the block. */
  void insertBefore(@Nullable Inst following, Inst inst) {
    join(following == null ? last : following.previous, inst);
    join(inst, following);
    if (inst.is("PHI")) {
      lastPhi = inst;
    }
  }

  void remove(Inst inst) {
    join(inst.previous, inst.next);
  }

  private void join(@Nullable Inst before, @Nullable Inst after) {
    if (before == null) {
      first = after;
    } else {
      before.next = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previous = before;
    }
  }
}
