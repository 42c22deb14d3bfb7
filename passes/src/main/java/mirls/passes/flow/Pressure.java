package mirls.passes.flow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.passes.scope.MirScope;

/** How many registers of each file hold a value that is still needed, between the instructions. */
public final class Pressure {
  /** The registers of one file, which is named after a class. */
  public record Count(String file, int live, int peak) {}

  private final LiveUnits physical;
  private final LiveVirtuals virtual;
  private final Map<String, List<RegisterFiles.Piece>> pieces = new HashMap<>();
  private final List<RegisterFiles.Slot> slots;
  private final List<String> names;
  private final int[] peak;
  private final int[][] atStart;
  private final Map<MachineSite, int[]> after = new HashMap<>();

  public static Optional<Pressure> of(MirScope scope) {
    return LiveUnits.of(scope)
        .map(it -> scope.derived(Pressure.class, () -> new Pressure(scope, it)));
  }

  private Pressure(MirScope scope, LiveUnits physical) {
    this.physical = physical;
    virtual = LiveVirtuals.byLanes(scope);
    MirFlow flow = MirFlow.of(scope);
    RegisterFiles files = new RegisterFiles(scope);
    RegisterKinds kinds = RegisterKinds.of(scope);
    flow.virtualRegisters()
        .forEach((name, it) -> pieces.put(name, files.piecesOf(kinds.kindOf(it))));
    slots = files.slotsOf(physical.flow());
    names = files.all().stream().map(RegisterFiles.File::name).toList();
    peak = new int[names.size()];
    atStart = new int[flow.blocks().size()][];
    Arrays.setAll(atStart, this::climb);
  }

  /** Files of which nothing is live are left out, here and below. */
  public List<Count> peak() {
    return counts(peak);
  }

  public List<Count> atStart(int block) {
    return counts(atStart[block]);
  }

  /** A bundle counts at its first instruction. Empty within one, and for a debug instruction. */
  public Optional<List<Count>> after(MachineSite site) {
    return Optional.ofNullable(after.get(site)).map(this::counts);
  }

  private List<Count> counts(int[] live) {
    return IntStream.range(0, live.length)
        .filter(file -> live[file] > 0)
        .mapToObj(file -> new Count(names.get(file), live[file], peak[file]))
        .sorted(Comparator.comparing(Count::file))
        .toList();
  }

  private int[] climb(int block) {
    Map<String, Long> live = virtual.atEnd(block);
    int[] taken = new int[names.size()];
    live.forEach((name, lanes) -> count(taken, name, lanes, 1));
    BitSet entering =
        physical.climb(
            block,
            (step, units) -> {
              if (!step.sites().get(0).isDebug()) {
                after.put(step.sites().get(0), total(taken, units));
              }
              List<Mention> mentions = LiveVirtuals.mentionsIn(step.sites());
              for (Mention mention : mentions) {
                change(live, taken, mention, virtual.written(mention.register()), 0);
              }
              for (Mention mention : mentions) {
                if (!mention.site().isPhi()) {
                  change(live, taken, mention, 0, virtual.read(mention.register()));
                }
              }
            });
    return total(taken, entering);
  }

  private void change(Map<String, Long> live, int[] taken, Mention at, long ended, long begun) {
    String name = at.register().name();
    long before = live.getOrDefault(name, 0L);
    long now = (before & ~ended) | begun;
    if (now != before) {
      live.put(name, now);
      count(taken, name, before, -1);
      count(taken, name, now, 1);
    }
  }

  private void count(int[] taken, String register, long lanes, int sign) {
    for (RegisterFiles.Piece piece : pieces.getOrDefault(register, List.of())) {
      if ((piece.lanes() & lanes) != 0) {
        taken[piece.file().index] += sign;
      }
    }
  }

  private int[] total(int[] virtuals, BitSet units) {
    int[] total = virtuals.clone();
    for (RegisterFiles.Slot slot : slots) {
      if (slot.units().intersects(units)) {
        total[slot.file().index]++;
      }
    }
    Arrays.setAll(peak, file -> Math.max(peak[file], total[file]));
    return total;
  }
}
