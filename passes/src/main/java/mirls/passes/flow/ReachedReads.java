package mirls.passes.flow;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mirls.grammar.mir.RegisterFlag;

/** Searches on from the sources of a value in a physical register for all that reads it. */
public final class ReachedReads {
  private record Place(int block, int step, BitSet held) {}

  private final PhysicalFlow flow;
  private final Set<Access> reads = new LinkedHashSet<>();
  private final Set<ListedLiveIn> liveIns = new LinkedHashSet<>();
  private final Deque<Place> open = new ArrayDeque<>();
  private final Map<Integer, BitSet> entered = new HashMap<>();

  /** Only what overlaps some units counts, as a source may write more than those. */
  public ReachedReads(PhysicalFlow flow, List<Source> sources, BitSet units) {
    this.flow = flow;
    for (Source source : sources) {
      if (source instanceof Source.Write write) {
        start(write.access().site(), RegisterUnits.common(units, write.access().units()));
      } else if (source instanceof Source.Call call) {
        BitSet lost = RegisterUnits.copy(units);
        stepOf(call.site()).writes().forEach(it -> lost.andNot(it.units()));
        start(call.site(), lost);
      } else if (source instanceof Source.Entry entry) {
        enter(
            entry.block().index(),
            RegisterUnits.common(units, entry.listed().map(ListedLiveIn::units).orElse(units)));
      }
    }
    while (!open.isEmpty()) {
      descend(open.pop());
    }
  }

  /** Debug instructions too. */
  public Set<Access> reads() {
    return reads;
  }

  /** The entries of {@code liveins:} lines that the value passes. */
  public Set<ListedLiveIn> liveIns() {
    return liveIns;
  }

  private Step stepOf(MachineSite site) {
    return flow.steps(site.block()).get(flow.stepOf(site));
  }

  private void start(MachineSite site, BitSet held) {
    // The definitions on a BUNDLE stand for what the bundle leaves behind.
    if (!site.opcode().equals("BUNDLE")) {
      passWithin(stepOf(site), site.position(), held);
    }
    open.push(new Place(site.block(), flow.stepOf(site) + 1, held));
  }

  private void descend(Place place) {
    List<Step> steps = flow.steps(place.block);
    Map<Integer, List<Integer>> edges =
        flow.flow().graph().successors(place.block).stream()
            .collect(Collectors.groupingBy(it -> flow.departure(place.block, it)));
    for (int index = place.step; !place.held.isEmpty(); index++) {
      for (int successor : edges.getOrDefault(index, List.of())) {
        BitSet arriving = RegisterUnits.copy(place.held);
        arriving.andNot(flow.unwound(place.block, successor));
        enter(successor, arriving);
      }
      if (index == steps.size()) {
        return;
      }
      for (Access access : steps.get(index).accesses()) {
        if (access.operand().isRead() && access.units().intersects(place.held)) {
          reads.add(access);
        }
      }
      overwrite(steps.get(index), site -> true, place.held);
    }
  }

  /** The instructions after a position in a bundle may read it as {@code internal}. */
  private void passWithin(Step step, int position, BitSet held) {
    for (MachineSite site : step.sites()) {
      if (site.position() > position) {
        step.accesses().stream()
            .filter(it -> it.site().equals(site) && it.operand().has(RegisterFlag.INTERNAL))
            .filter(it -> !it.operand().isDef() && it.units().intersects(held))
            .forEach(reads::add);
        overwrite(step, site::equals, held);
      }
    }
  }

  private static void overwrite(Step step, Predicate<MachineSite> counts, BitSet held) {
    for (Clobber clobber : step.clobbers()) {
      if (counts.test(clobber.site())) {
        held.andNot(clobber.loss().sure());
      }
    }
    for (Access write : step.writes()) {
      if (!write.isConditional() && counts.test(write.site())) {
        held.andNot(write.units());
      }
    }
  }

  private void enter(int block, BitSet held) {
    BitSet before = entered.computeIfAbsent(block, unused -> new BitSet());
    held.andNot(before);
    if (!held.isEmpty()) {
      before.or(held);
      flow.liveIns(block).stream().filter(it -> it.units().intersects(held)).forEach(liveIns::add);
      open.push(new Place(block, 0, held));
    }
  }
}
