package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.tables.PhysicalRegister;

/**
 * Searches back from a read of a physical register for what gives it its value. A search enters a
 * block once for each unit at most.
 */
public final class ReachingWrites {
  /**
   * @param steps how many steps of the block lie before the place
   */
  private record Place(int block, int steps, BitSet wanted) {}

  private final PhysicalFlow flow;
  private final Graph graph;
  private final PhysicalRegister register;
  private final BitSet whole;
  private final Set<Source> found = new LinkedHashSet<>();
  private final Deque<Place> open = new ArrayDeque<>();
  private final Map<List<Integer>, BitSet> searched = new HashMap<>();

  private ReachingWrites(PhysicalFlow flow, PhysicalRegister register, BitSet whole) {
    this.flow = flow;
    this.graph = flow.flow().graph();
    this.register = register;
    this.whole = whole;
  }

  /** In source order. None for an {@code undef} operand, or for a register that is a constant. */
  public static List<Source> of(PhysicalFlow flow, Access use) {
    if (use.operand().has(RegisterFlag.UNDEF) || use.register().isConstant()) {
      return List.of();
    }
    return before(flow, use, use.register());
  }

  /** The same for a register that the operand contains. */
  public static List<Source> before(PhysicalFlow flow, Access use, PhysicalRegister part) {
    ReachingWrites search = new ReachingWrites(flow, part, flow.units().of(part));
    int block = use.site().block();
    int step = flow.stepOf(use.site());
    BitSet wanted = RegisterUnits.copy(search.whole);
    if (use.operand().has(RegisterFlag.INTERNAL)) {
      search.pass(flow.steps(block).get(step), use.site().position(), wanted);
    }
    return search.from(new Place(block, step, wanted));
  }

  public static List<Source> of(PhysicalFlow flow, ListedLiveIn liveIn) {
    return new ReachingWrites(flow, liveIn.register(), liveIn.units())
        .from(new Place(liveIn.block().index(), 0, RegisterUnits.copy(liveIn.units())));
  }

  private List<Source> from(Place start) {
    open.push(start);
    while (!open.isEmpty()) {
      Place place = open.pop();
      List<Step> steps = flow.steps(place.block);
      for (int index = place.steps - 1; index >= 0 && !place.wanted.isEmpty(); index--) {
        pass(steps.get(index), Integer.MAX_VALUE, place.wanted);
      }
      if (!place.wanted.isEmpty()) {
        leave(place.block, place.wanted);
      }
    }
    return found.stream().sorted(Comparator.comparingInt(ReachingWrites::offsetOf)).toList();
  }

  private static int offsetOf(Source source) {
    return source instanceof Source.Entry entry && entry.listed().isEmpty()
        ? entry.block().label().start()
        : source.place().orElseThrow().start();
  }

  /** Goes up the instructions of a step that lie before a position. */
  private void pass(Step step, int position, BitSet wanted) {
    for (int index = step.sites().size() - 1; index >= 0; index--) {
      MachineSite site = step.sites().get(index);
      if (site.position() >= position) {
        continue;
      }
      // An implicit operand often repeats a write of the same instruction.
      BitSet told = new BitSet();
      for (Access write : step.writes()) {
        if (write.site().equals(site) && wanted.intersects(write.units())) {
          if (!RegisterUnits.includes(told, RegisterUnits.common(wanted, write.units()))) {
            found.add(new Source.Write(write));
          }
          told.or(write.units());
          if (!write.isConditional()) {
            wanted.andNot(write.units());
          }
        }
      }
      for (Clobber clobber : step.clobbers()) {
        if (clobber.site().equals(site)) {
          pass(clobber, wanted);
        }
      }
    }
  }

  /** The rest of a register that was written in part needs no value, so its loss is no news. */
  private void pass(Clobber clobber, BitSet wanted) {
    Clobber.Loss loss = clobber.loss();
    boolean isHalved = loss.halved().contains(register);
    if (wanted.equals(whole) && (isHalved || wanted.intersects(loss.possible()))) {
      found.add(
          new Source.Call(
              clobber.site(), clobber.span(), isHalved || wanted.intersects(loss.sure())));
    }
    wanted.andNot(loss.sure());
  }

  private void leave(int block, BitSet wanted) {
    List<Integer> predecessors = graph.predecessors(block);
    if (block == 0 || predecessors.isEmpty()) {
      enter(block, block == 0 ? Source.Giver.CALLER : Source.Giver.NOBODY, wanted);
    }
    for (int from : predecessors) {
      if (graph.isReachable(block) && !graph.isReachable(from)) {
        continue;
      }
      BitSet unwound = RegisterUnits.common(wanted, flow.unwound(from, block));
      if (!unwound.isEmpty()) {
        enter(block, Source.Giver.UNWINDER, unwound);
      }
      BitSet rest = RegisterUnits.copy(wanted);
      rest.andNot(unwound);
      int steps = flow.departure(from, block);
      BitSet before = searched.computeIfAbsent(List.of(from, steps), unused -> new BitSet());
      if (!RegisterUnits.includes(before, rest)) {
        before.or(rest);
        open.push(new Place(from, steps, rest));
      }
    }
  }

  private void enter(int index, Source.Giver giver, BitSet wanted) {
    MachineBlock block = flow.flow().blocks().get(index);
    List<ListedLiveIn> listed =
        flow.liveIns(index).stream().filter(it -> it.units().intersects(wanted)).toList();
    listed.forEach(it -> found.add(new Source.Entry(block, giver, Optional.of(it))));
    if (listed.isEmpty() && wanted.equals(whole)) {
      found.add(new Source.Entry(block, giver, Optional.empty()));
    }
  }
}
