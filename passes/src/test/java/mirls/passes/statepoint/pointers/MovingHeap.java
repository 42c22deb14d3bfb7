package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Scope;
import mirls.passes.testing.Checked;

/**
 * Runs a function under a collector that moves every object at each statepoint, or under one that
 * moves nothing, and notes what the function sees. An address is an object, the number of moves so
 * far, and an offset. A value is a list of lanes.
 */
final class MovingHeap {
  static final int PATHS = 6;
  static final String COMPARED = "@compared";

  private static final long OBJECT = 1L << 40;
  private static final long MOVE = 1L << 20;
  private static final int MOST_CALLS = 80;

  private final IrFlow flow;
  private final Random choices;
  private final long distance;
  private final Map<String, List<Long>> values = new HashMap<>();
  private final Map<String, List<Long>> slots = new HashMap<>();
  private final List<String> seen = new ArrayList<>();
  private List<List<Long>> live = List.of();
  private long moved;
  private long objects;
  private int calls;
  private long lost;

  private MovingHeap(IrFlow flow, int path, boolean moves) {
    this.flow = flow;
    this.choices = new Random(path * 0x9E3779B97F4A7C15L);
    this.distance = moves ? MOVE : 0;
  }

  /**
   * What a run saw.
   *
   * @param calls with their arguments, in which a fresh pointer shows as its object and offset
   * @param lost how many pointers were relocated against anything but their object's fresh start
   */
  record Trace(List<String> calls, long lost) {}

  static long lost(Checked checked) {
    return IntStream.range(0, PATHS).mapToLong(path -> run(checked, path, true).lost).sum();
  }

  /** Runs the first function of a text. The path seeds all that it decides. */
  static Trace run(Checked checked, int path, boolean moves) {
    Span header = Span.at(checked.source().content().indexOf("define") + 1);
    Scope scope = checked.analysis().scopes(header, Workers.INLINE).findFirst().orElseThrow();
    IrFlow flow = IrFlow.of((IrScope) scope);
    MovingHeap heap = new MovingHeap(flow, path, moves);
    flow.locals().stream()
        .filter(Local::isParameter)
        .forEach(parameter -> heap.values.put(parameter.name(), heap.allocate()));
    int from = -1;
    for (int block = 0; block >= 0 && heap.calls < MOST_CALLS; ) {
      int next = heap.runBlock(flow.blocks().get(block), from);
      from = block;
      block = next;
    }
    return new Trace(heap.seen, heap.lost);
  }

  private int runBlock(Block block, int from) {
    Map<String, List<Long>> entered = new HashMap<>();
    for (Site site : block.sites()) {
      if (site.opcode() == Opcode.PHI) {
        site.uses().stream()
            .filter(entry -> flow.incomingBlock(entry) == from)
            .forEach(entry -> entered.put(site.name(), value(entry.operand())));
      }
    }
    values.putAll(entered);
    for (Site site : block.sites()) {
      if (site.opcode() != Opcode.PHI) {
        values.put(site.name(), execute(site));
      }
    }
    Site last = block.terminator().orElseThrow();
    List<Integer> targets = flow.graph().successors(block.index());
    return switch (last.opcode()) {
      case INVOKE -> targets.get(choices.nextInt(2));
      case BR -> targets.get(targets.size() == 1 || first(last, 0) != 0 ? 0 : 1);
      case SWITCH -> targets.get((int) (first(last, 0) + 1) % targets.size());
      default -> -1;
    };
  }

  private List<Long> execute(Site site) {
    List<List<Long>> in = site.instruction().operands().stream().map(this::value).toList();
    return switch (site.opcode()) {
      case BITCAST, FREEZE, PTRTOINT, EXTRACTVALUE -> in.get(0);
      case GETELEMENTPTR -> lanes(in.get(0), in.get(1), Long::sum);
      case SUB -> lanes(in.get(0), in.get(1), (left, right) -> left - right);
      case ICMP -> lanes(in.get(0), in.get(1), (left, right) -> left == right ? 1 : 0);
      case SELECT -> in.get(first(site, 0) != 0 ? 1 : 2);
      case EXTRACTELEMENT -> List.of(in.get(0).get((int) first(site, 1)));
      case INSERTELEMENT -> {
        List<Long> lanes = new ArrayList<>(in.get(0));
        lanes.set((int) first(site, 2), first(site, 1));
        yield lanes;
      }
      case SHUFFLEVECTOR -> {
        List<Long> both = Stream.concat(in.get(0).stream(), in.get(1).stream()).toList();
        yield in.get(2).stream().map(lane -> both.get(lane.intValue())).toList();
      }
      case STORE -> {
        slots.put(new Use(site, 1).name(), in.get(0));
        yield List.of();
      }
      case LOAD -> slots.get(new Use(site, 0).name());
      case LANDINGPAD -> List.of((long) calls);
      case CALL, INVOKE -> call(site, Objects.requireNonNull(site.instruction().call()));
      case ALLOCA, BR, SWITCH, RET, UNREACHABLE -> List.of();
      default -> throw new AssertionError("cannot run " + site.opcode());
    };
  }

  private List<Long> call(Site site, Instruction.Call call) {
    if (call.calleeName().startsWith(GcProjection.RELOCATE)) {
      return lanes(live.get((int) first(site, 1)), live.get((int) first(site, 2)), this::relocate);
    }
    calls++;
    GcStatepoint statepoint = GcStatepoint.at(site).orElse(null);
    List<Operand> observed =
        statepoint == null
            ? call.arguments()
            : call.bundle("deopt").map(Instruction.Bundle::operands).orElse(List.of());
    seen.add(call.calleeName() + observed.stream().map(this::describe).toList());
    if (statepoint != null) {
      collect(statepoint);
    }
    return switch (call.calleeName()) {
      case "@new" -> allocate();
      case "@flip" -> List.of((long) choices.nextInt(2));
      case "@pick" -> List.of((long) choices.nextInt(3));
      default -> List.of();
    };
  }

  private void collect(GcStatepoint statepoint) {
    live = statepoint.live().stream().map(this::value).toList();
    moved += distance;
    for (int index = 0; index < live.size(); index++) {
      slots.computeIfPresent(
          statepoint.liveUse(index).name(), (slot, held) -> lanes(held, held, this::relocate));
    }
  }

  private long relocate(long base, long derived) {
    if (distance == 0 || (base == 0 && derived < OBJECT)) {
      return derived;
    }
    boolean sound = base % OBJECT == moved - distance && base / MOVE == derived / MOVE;
    // Nothing equals what comes of a wrong base, so no later use is right by accident.
    return sound ? derived + distance : -(++lost * MOVE);
  }

  private String describe(Operand operand) {
    return value(operand).stream()
        .map(it -> it < OBJECT ? it.toString() : it / OBJECT + "+" + (it % OBJECT - moved))
        .toList()
        .toString();
  }

  private List<Long> allocate() {
    return List.of(++objects * OBJECT + moved);
  }

  private long first(Site site, int index) {
    return value(site.instruction().operands().get(index)).get(0);
  }

  private List<Long> value(Operand operand) {
    if (operand.value() instanceof Value.Local local) {
      return Objects.requireNonNull(values.get(local.name()), local.name());
    }
    if (operand.value() instanceof Value.Aggregate vector) {
      return vector.elements().stream().map(it -> value(it).get(0)).toList();
    }
    long number = operand.value() instanceof Value.Int it ? it.value().longValue() : 0;
    return Collections.nCopies(
        operand.type() instanceof Type.Vector it ? (int) it.length() : 1, number);
  }

  private static List<Long> lanes(List<Long> left, List<Long> right, LongBinaryOperator operator) {
    return IntStream.range(0, Math.max(left.size(), right.size()))
        .mapToObj(
            it -> operator.applyAsLong(left.get(it % left.size()), right.get(it % right.size())))
        .toList();
  }
}
