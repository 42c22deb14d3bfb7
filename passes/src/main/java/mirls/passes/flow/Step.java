package mirls.passes.flow;

import java.util.BitSet;
import java.util.List;
import mirls.passes.tables.PhysicalRegister;

/**
 * What an instruction, or a whole bundle, does to physical registers. It reads before it writes.
 */
public final class Step {
  private final List<MachineSite> sites;
  private final List<Access> accesses;
  private final List<Access> reads;
  private final List<Access> writes;
  private final List<Clobber> clobbers;
  private final List<PhysicalRegister> handedBack;

  Step(
      List<MachineSite> sites,
      List<Access> accesses,
      List<Clobber> clobbers,
      List<PhysicalRegister> handedBack) {
    this.sites = sites;
    this.accesses = List.copyOf(accesses);
    this.clobbers = List.copyOf(clobbers);
    this.handedBack = handedBack;
    reads = accesses.stream().filter(it -> it.mention().isRead()).toList();
    writes = accesses.stream().filter(it -> it.operand().isDef() && !isSummary(it)).toList();
  }

  public List<MachineSite> sites() {
    return sites;
  }

  /** All operands that are physical registers, in source order. */
  List<Access> accesses() {
    return accesses;
  }

  /** Those that take a value from before the step. */
  public List<Access> reads() {
    return reads;
  }

  List<Access> writes() {
    return writes;
  }

  List<Clobber> clobbers() {
    return clobbers;
  }

  /** For a return, the saved registers that the caller expects to find restored after it. */
  List<PhysicalRegister> handedBack() {
    return handedBack;
  }

  /** Takes from a set the units whose old value ends here. */
  public void end(BitSet units) {
    for (Clobber clobber : clobbers) {
      units.andNot(clobber.loss().sure());
    }
    for (Access write : writes) {
      if (write.ends()) {
        units.andNot(write.units());
      }
    }
  }

  /** A BUNDLE repeats the definitions of the instructions within it. */
  private boolean isSummary(Access write) {
    if (!write.site().opcode().equals("BUNDLE")) {
      return false;
    }
    BitSet within = new BitSet();
    accesses.stream()
        .filter(it -> it.site().bundled() && it.operand().isDef())
        .forEach(it -> within.or(it.units()));
    return RegisterUnits.includes(within, write.units());
  }
}
