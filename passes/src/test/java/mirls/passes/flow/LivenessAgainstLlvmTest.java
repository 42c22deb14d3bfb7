package mirls.passes.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.UsualClass;
import mirls.passes.testing.BusyProgram;
import mirls.passes.testing.Compiled;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares with what LLVM's analyses print for the same MIR. */
class LivenessAgainstLlvmTest {
  private static final Pattern INTERVAL = Pattern.compile("(?m)^(%\\d+) ((?:\\[[^)]*\\))+)");
  private static final Pattern SEGMENT = Pattern.compile("\\[(\\d+)(\\w),(\\d+)");
  private static final Pattern BLOCK_START = Pattern.compile("(?m)^(\\d+)B\\tbb\\.");
  private static final Pattern LOOP = Pattern.compile("Loop at depth (\\d+) containing: (.*)");
  private static final Pattern BLOCK = Pattern.compile("%bb\\.(\\d+)");
  private static final Pattern PRESSURE = Pattern.compile("    (\\d+) +(\\d+) +(\\S.*)?");
  private static final Pattern REACHING = Pattern.compile("(.*):\\{([ \\d]*)}");
  private static final Pattern NUMBERED = Pattern.compile("(\\d+): .*");

  private static Compiled compile(String target, String stop) {
    return Compiled.of(BusyProgram.forTarget(target), target, stop);
  }

  /** What a printer says of each function. */
  private static List<String> printed(Compiled mir, String option, String heading) {
    Llvm.Result result = mir.llc("-x=mir", option, "-filetype=null");
    assertThat(result.accepted()).as(result.errors()).isTrue();
    List<String> parts = List.of(result.errors().split(heading, -1));
    assertThat(parts).hasSize(mir.functions().size() + 1);
    return parts.subList(1, parts.size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x86_64-linux-gnu",
        "aarch64-linux-gnu",
        "riscv64-linux-gnu  +m,+d",
        "armv7-linux-gnueabihf"
      })
  void virtualRegistersAreLiveWhereTheirIntervalsAre(String target) {
    Compiled mir = compile(target, "-stop-before=greedy");
    List<String> printed = printed(mir, "-passes=print<live-intervals>", "Live intervals for");
    int compared = 0;
    for (int index = 0; index < printed.size(); index++) {
      LiveValues values = LiveVirtuals.asWholes(mir.functions().get(index)).values();
      List<Integer> starts =
          BLOCK_START
              .matcher(printed.get(index))
              .results()
              .map(it -> Integer.valueOf(it.group(1)))
              .toList();
      for (int block = 0; block < starts.size(); block++) {
        List<String> wanted = liveAt(printed.get(index), starts.get(block));
        assertThat(values.atStart(block).stream().map(LiveValues.Live::name))
            .containsExactlyInAnyOrderElementsOf(wanted);
        compared += wanted.size();
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  private static List<String> liveAt(String intervals, int slot) {
    return INTERVAL
        .matcher(intervals)
        .results()
        .filter(
            it ->
                SEGMENT
                    .matcher(it.group(2))
                    .results()
                    .anyMatch(
                        segment ->
                            Integer.parseInt(segment.group(1)) <= slot
                                && slot < Integer.parseInt(segment.group(3))))
        .map(it -> it.group(1))
        .toList();
  }

  /** This printer reads SSA form, and names the blocks that a value passes right through. */
  @Test
  void phisReadOnTheirEdgesAsInLiveVariables() {
    Compiled mir = compile("x86_64-linux-gnu", "-stop-before=livevars");
    List<String> printed = printed(mir, "-passes=print<live-vars>", "Live variables in");
    Pattern entry = Pattern.compile("register '(%\\d+)':\\n  Alive in blocks: (.*)");
    int compared = 0;
    for (int index = 0; index < printed.size(); index++) {
      MirScope function = mir.functions().get(index);
      LiveValues values = LiveVirtuals.asWholes(function).values();
      for (MatchResult register : entry.matcher(printed.get(index)).results().toList()) {
        Predicate<LiveValues.Live> isIt = it -> it.name().equals(register.group(1));
        String through =
            IntStream.range(0, MirFlow.of(function).blocks().size())
                .filter(it -> values.atStart(it).stream().anyMatch(isIt))
                .filter(it -> values.atEnd(it).stream().anyMatch(isIt))
                .mapToObj(it -> it + ", ")
                .collect(Collectors.joining());
        assertThat(through).as(register.group(1)).isEqualTo(register.group(2));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-stop-after=finalize-isel", "-stop-after=block-placement"})
  void loopsAreAsDeepAsInLlvm(String stop) {
    Compiled mir = compile("x86_64-linux-gnu", stop);
    List<String> printed = printed(mir, "-passes=print<machine-loops>", "Machine loop info");
    int deepest = 0;
    for (int index = 0; index < printed.size(); index++) {
      Graph graph = MirFlow.of(mir.functions().get(index)).graph();
      int[] depths = new int[graph.size()];
      for (MatchResult loop : LOOP.matcher(printed.get(index)).results().toList()) {
        int depth = Integer.parseInt(loop.group(1));
        deepest = Math.max(deepest, depth);
        BLOCK
            .matcher(loop.group(2))
            .results()
            .forEach(it -> depths[Integer.parseInt(it.group(1))] = depth);
      }
      assertThat(IntStream.range(0, graph.size()).map(graph.loops()::depth).toArray())
          .isEqualTo(depths);
    }
    assertThat(deepest).isGreaterThan(1);
  }

  /** LLVM counts only virtual registers, so lines with a live physical one are left out. */
  @Test
  void pressureIsWhatTheGpuBackendCounts() {
    Compiled mir = compile("amdgcn-amd-amdhsa gfx900", "-stop-before=machine-scheduler");
    List<String> printed = printed(mir, "-run-pass=amdgpu-print-rp", "(?m)^name: ");
    List<String> differences = new ArrayList<>();
    int compared = 0;
    for (int index = 0; index < printed.size(); index++) {
      MirScope function = mir.functions().get(index);
      Pressure pressure = Pressure.of(function).orElseThrow();
      List<String> wanted = pressuresAfter(printed.get(index));
      assertThat(wanted).hasSameSizeAs(MirFlow.of(function).sites());
      for (MachineSite site : withoutLivePhysicals(function)) {
        Map<Character, Integer> counts = new HashMap<>(Map.of('s', 0, 'v', 0));
        pressure
            .after(site)
            .orElseThrow()
            .forEach(it -> counts.put(it.file().charAt(0), it.live()));
        String found = counts.get('s') + " " + counts.get('v');
        if (!found.equals(wanted.get(site.position()))) {
          differences.add(
              found
                  + " for "
                  + wanted.get(site.position())
                  + ": "
                  + function.text(site.placed(), site.instruction()));
        }
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(100);
    assertThat(differences).isEmpty();
  }

  private static List<String> pressuresAfter(String printed) {
    List<String> found = new ArrayList<>();
    boolean followsInstruction = false;
    for (String line : printed.lines().toList()) {
      Matcher row = PRESSURE.matcher(line);
      if (row.matches()) {
        if (followsInstruction) {
          found.add(row.group(1) + " " + row.group(2));
        }
        followsInstruction = row.group(3) != null;
      }
    }
    return found;
  }

  private static List<MachineSite> withoutLivePhysicals(MirScope function) {
    LiveUnits live = LiveUnits.of(function).orElseThrow();
    PhysicalFlow flow = live.flow();
    BitSet counted = new BitSet();
    flow.units().named().stream()
        .filter(it -> !flow.reservations().isReserved(it) && UsualClass.of(it).isPresent())
        .forEach(it -> counted.or(flow.units().of(it)));
    List<MachineSite> sites = new ArrayList<>();
    for (MachineBlock block : flow.flow().blocks()) {
      live.climb(
          block.index(),
          (step, after) -> {
            if (!after.intersects(counted)) {
              sites.add(step.sites().get(0));
            }
          });
    }
    return sites;
  }

  /**
   * LLVM's printer numbers an instruction when it gets to it, and so is right only about those
   * above a read. It knows no register masks either.
   */
  @ParameterizedTest
  @ValueSource(strings = {"x86_64-linux-gnu", "aarch64-linux-gnu"})
  void theWritesAboveAReadAreThoseThatLlvmFinds(String target) {
    Compiled mir =
        Compiled.of(BusyProgram.withoutExceptions(), target, "-stop-after=virtregrewriter");
    List<String> printed = printed(mir, "-passes=print<reaching-def>", "RDA results for");
    int compared = 0;
    for (int index = 0; index < printed.size(); index++) {
      PhysicalFlow flow = PhysicalFlow.of(mir.functions().get(index)).orElseThrow();
      Map<String, String> pending = new HashMap<>();
      for (String line : printed.get(index).lines().toList()) {
        Matcher use = REACHING.matcher(line);
        Matcher instruction = NUMBERED.matcher(line);
        if (use.matches()) {
          pending.put(use.group(1).replaceAll(".*(\\$\\w+).*", "$1"), use.group(2));
        } else if (instruction.matches()) {
          compared += compareWrites(flow, Integer.parseInt(instruction.group(1)), pending);
          pending.clear();
        }
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  /** Instruction 0 also stands for each that has no number yet. */
  private static int compareWrites(PhysicalFlow flow, int position, Map<String, String> printed) {
    MachineSite site = flow.flow().sites().get(position);
    int compared = 0;
    for (Access read : flow.steps(site.block()).get(flow.stepOf(site)).reads()) {
      List<Source> sources = ReachingWrites.of(flow, read);
      List<Integer> found =
          sources.stream()
              .flatMap(
                  it ->
                      it instanceof Source.Write write
                          ? Stream.of(write.access().site().position())
                          : Stream.empty())
              .filter(it -> it > 0 && it < position)
              .distinct()
              .toList();
      List<Integer> wanted =
          Stream.of(printed.getOrDefault(read.register().name(), "").split(" ", -1))
              .filter(it -> !it.isEmpty())
              .map(Integer::valueOf)
              .filter(it -> it > 0 && it < position)
              .toList();
      if (!flow.reservations().mayBeReserved(read.register())) {
        assertThat(found)
            .as("%s at %d", read.register(), position)
            .containsExactlyInAnyOrderElementsOf(wanted);
        compared++;
      }
    }
    return compared;
  }

  /** The two searches go opposite ways, and share no code. */
  @ParameterizedTest
  @ValueSource(strings = {"x86_64-linux-gnu", "thumbv7-linux-gnueabihf", "hexagon"})
  void aWriteReachesExactlyTheReadsThatFindIt(String target) {
    int compared = 0;
    for (MirScope function : compile(target, "-stop-after=livedebugvalues").functions()) {
      PhysicalFlow flow = PhysicalFlow.of(function).orElseThrow();
      List<Access> all =
          flow.flow().blocks().stream()
              .flatMap(it -> flow.steps(it.index()).stream())
              .flatMap(it -> it.accesses().stream())
              .filter(it -> !it.site().opcode().equals("BUNDLE") && !it.register().isConstant())
              .toList();
      Map<Access, Set<MachineSite>> writers = new HashMap<>();
      for (Access write : all.stream().filter(it -> it.operand().isDef()).toList()) {
        new ReachedReads(flow, List.of(new Source.Write(write)), write.units())
            .reads()
            .forEach(
                it -> writers.computeIfAbsent(it, unused -> new HashSet<>()).add(write.site()));
      }
      for (Access read : all.stream().filter(it -> !it.operand().isDef()).toList()) {
        assertThat(
                ReachingWrites.of(flow, read).stream()
                    .flatMap(
                        it ->
                            it instanceof Source.Write write
                                ? Stream.of(write.access().site())
                                : Stream.empty())
                    .filter(it -> !it.opcode().equals("BUNDLE"))
                    .map(MachineSite::position)
                    .collect(Collectors.toSet()))
            .as(function.text(read.site().placed(), read.site().instruction()))
            .isEqualTo(
                writers.getOrDefault(read, Set.of()).stream()
                    .map(MachineSite::position)
                    .collect(Collectors.toSet()));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(200);
  }
}
