package mirls.passes.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/** The registers that each block's {@code liveins:} must hold, named as their readers name them. */
public final class NeededLiveIns {
  private static final Comparator<PhysicalRegister> WIDEST_FIRST =
      Comparator.<PhysicalRegister>comparingInt(it -> -it.withParts().size())
          .thenComparingInt(PhysicalRegister::number);

  private final LiveUnits live;
  private final PhysicalFlow flow;
  private final DefinedUnits defined;
  private final BitSet reserved = new BitSet();
  private final List<Set<PhysicalRegister>> read = new ArrayList<>();

  public static Optional<NeededLiveIns> of(MirScope scope) {
    return LiveUnits.of(scope)
        .map(it -> scope.derived(NeededLiveIns.class, () -> new NeededLiveIns(it)));
  }

  private NeededLiveIns(LiveUnits live) {
    this.live = live;
    flow = live.flow();
    defined = new DefinedUnits(flow);
    flow.units().named().stream()
        .filter(flow.reservations()::isReserved)
        .forEach(it -> reserved.or(flow.units().of(it)));
    Graph graph = flow.flow().graph();
    List<BitSet> passing = new ArrayList<>();
    for (int block = 0; block < graph.size(); block++) {
      read.add(new HashSet<>());
      passing.add(addOwnReads(block));
    }
    Worklist.backward(
        graph,
        block -> {
          boolean changed = false;
          for (int successor : graph.successors(block)) {
            for (PhysicalRegister register : List.copyOf(read.get(successor))) {
              if (passing.get(block).intersects(flow.units().of(register))
                  || flow.departure(block, successor) < flow.steps(block).size()) {
                changed |= read.get(block).add(register);
              }
            }
          }
          return changed;
        });
  }

  /** In the order of LLVM's numbers, without reserved registers. */
  public List<PhysicalRegister> of(int block) {
    return beyond(block, new BitSet());
  }

  /** Those of them that the block does not list. */
  public List<PhysicalRegister> missing(int block) {
    BitSet listed = new BitSet();
    flow.liveIns(block).forEach(it -> listed.or(it.units()));
    return beyond(block, listed);
  }

  private List<PhysicalRegister> beyond(int block, BitSet listed) {
    BitSet open = RegisterUnits.copy(live.atStart(block));
    open.andNot(reserved);
    open.andNot(listed);
    if (open.isEmpty()) {
      return List.of();
    }
    open.and(defined.atStart(block));
    List<PhysicalRegister> names =
        read.get(block).stream().filter(it -> open.intersects(flow.units().of(it))).toList();
    List<PhysicalRegister> found = new ArrayList<>();
    for (PhysicalRegister register :
        names.stream().flatMap(it -> it.withParts().stream()).sorted(WIDEST_FIRST).toList()) {
      BitSet units = flow.units().of(register);
      if (!units.isEmpty() && RegisterUnits.includes(open, units)) {
        found.add(register);
        open.andNot(units);
      }
    }
    found.sort(Comparator.comparingInt(PhysicalRegister::number));
    return found;
  }

  /** Returns the units that pass through the block. */
  private BitSet addOwnReads(int block) {
    BitSet passing = flow.units().all();
    passing.andNot(reserved);
    Consumer<PhysicalRegister> add =
        register -> {
          if (passing.intersects(flow.units().of(register))) {
            read.get(block).add(register);
          }
        };
    for (Step step : flow.steps(block)) {
      step.reads().forEach(it -> add.accept(it.register()));
      step.end(passing);
      step.handedBack().forEach(add);
    }
    return passing;
  }
}
