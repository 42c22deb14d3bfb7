package mirls.passes.flow;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The units that may hold a value at the start of each block. An instruction may read a register
 * that has a value only in part, and the rest is then no live-in of anything.
 */
final class DefinedUnits {
  /** A smaller part of a register is not passed on its own. */
  private static final int LEAST_ARGUMENT_BITS = 32;

  private final PhysicalFlow flow;
  private final Graph graph;
  private final BitSet[] defined;

  DefinedUnits(PhysicalFlow flow) {
    this.flow = flow;
    graph = flow.flow().graph();
    defined = spread(fromCaller(), true);
  }

  /** With what the block reads though nothing gives it a value, as LLVM wants that listed too. */
  BitSet atStart(int block) {
    if (!graph.isReachable(block)) {
      return flow.units().all();
    }
    BitSet found = RegisterUnits.copy(defined[block]);
    BitSet held = RegisterUnits.copy(found);
    for (Step step : flow.steps(block)) {
      for (Access read : step.reads()) {
        if (!held.intersects(read.units())) {
          found.or(read.units());
          held.or(read.units());
        }
      }
      pass(step, held, true);
    }
    return found;
  }

  /** What the text says that the caller passes, and each register that is read before any write. */
  private BitSet fromCaller() {
    BitSet passed = new BitSet();
    flow.liveIns(0).forEach(it -> passed.or(it.units()));
    flow.arguments().forEach(it -> passed.or(flow.units().of(it)));
    flow.restored().forEach(it -> passed.or(flow.units().of(it)));
    BitSet[] untouchedAtStart = spread(flow.units().all(), false);
    for (int block : graph.reversePostOrder()) {
      BitSet untouched = untouchedAtStart[block];
      for (Step step : flow.steps(block)) {
        step.reads().forEach(read -> addUntouched(read, untouched, passed));
        step.end(untouched);
      }
    }
    return passed;
  }

  /** An implicit operand may name a whole tuple only to keep some of its parts alive. */
  private void addUntouched(Access read, BitSet untouched, BitSet passed) {
    if (RegisterUnits.includes(untouched, read.units())) {
      passed.or(read.units());
    } else if (!read.operand().isImplicit() && untouched.intersects(read.units())) {
      read.register()
          .subRegisters()
          .forEach(
              (index, part) -> {
                if (index.extent().size() >= LEAST_ARGUMENT_BITS
                    && RegisterUnits.includes(untouched, flow.units().of(part))) {
                  passed.or(flow.units().of(part));
                }
              });
    }
  }

  /**
   * Carries units from the entry down to where they end, with or without those that are written.
   */
  private BitSet[] spread(BitSet atEntry, boolean withWrites) {
    BitSet[] atStart = new BitSet[graph.size()];
    Arrays.setAll(atStart, block -> block == 0 ? atEntry : new BitSet());
    Worklist.forward(
        graph,
        block -> {
          BitSet held = RegisterUnits.copy(atStart[block]);
          flow.steps(block).forEach(step -> pass(step, held, withWrites));
          boolean changed = false;
          for (int successor : graph.successors(block)) {
            BitSet arriving = RegisterUnits.copy(held);
            if (withWrites) {
              arriving.or(flow.unwound(block, successor));
            } else {
              arriving.andNot(flow.unwound(block, successor));
            }
            changed |= !RegisterUnits.includes(atStart[successor], arriving);
            atStart[successor].or(arriving);
          }
          return changed;
        });
    return atStart;
  }

  private static void pass(Step step, BitSet held, boolean withWrites) {
    step.end(held);
    if (withWrites) {
      step.writes().forEach(write -> held.or(write.units()));
    }
  }
}
