package mirls.passes.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.ListedMask;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Target;

/** What each block of a machine function does to physical registers, and where its edges leave. */
public final class PhysicalFlow {
  /** The backends whose unwinder uses registers that a call preserves. */
  private static final Map<String, List<String>> EXCEPTION_REGISTERS =
      Map.of("SystemZ", List.of("$r6d", "$r7d"), "Sparc", List.of("$i0", "$i1"));

  private final MirFlow flow;
  private final RegisterUnits units;
  private final Reservations reservations;
  private final List<List<Step>> steps = new ArrayList<>();
  private final List<List<ListedLiveIn>> liveIns = new ArrayList<>();
  private final List<PhysicalRegister> restored;
  private final List<PhysicalRegister> arguments;
  private final Map<String, Clobber.Loss> losses = new HashMap<>();
  private final BitSet ofExceptions = new BitSet();
  private boolean isCertain = true;

  /**
   * Empty unless the graph is sound, the target has every register, and their order of use is
   * clear.
   */
  public static Optional<PhysicalFlow> of(MirScope scope) {
    MirFlow flow = MirFlow.of(scope);
    return !flow.hasSoundGraph() || flow.blocks().isEmpty() || scope.subtargets().isEmpty()
        ? Optional.empty()
        : Optional.of(scope.derived(PhysicalFlow.class, () -> new PhysicalFlow(scope)))
            .filter(it -> it.isCertain);
  }

  private PhysicalFlow(MirScope scope) {
    flow = MirFlow.of(scope);
    restored =
        Stream.of("fixedStack", "stack")
            .flatMap(key -> scope.function().section(key).stream())
            .filter(it -> !it.text("callee-saved-restored").equals("false"))
            .flatMap(it -> scope.target().register(it.text("callee-saved-register")).stream())
            .toList();
    arguments =
        scope.function().section("liveins").stream()
            .flatMap(it -> scope.target().register(it.text("reg")).stream())
            .toList();
    Set<PhysicalRegister> named = namedIn(scope.target());
    units = new RegisterUnits(named);
    reservations = new Reservations(scope, named, restored);
    EXCEPTION_REGISTERS
        .getOrDefault(scope.target().name(), List.of())
        .forEach(
            name -> scope.target().register(name).ifPresent(it -> ofExceptions.or(units.of(it))));
    if (isCertain) {
      flow.blocks().forEach(block -> read(scope, block));
    }
  }

  public MirFlow flow() {
    return flow;
  }

  public RegisterUnits units() {
    return units;
  }

  public Reservations reservations() {
    return reservations;
  }

  public List<Step> steps(int block) {
    return steps.get(block);
  }

  public List<ListedLiveIn> liveIns(int block) {
    return liveIns.get(block);
  }

  /** The callee-saved registers that the frame saves, and that a return hands back. */
  List<PhysicalRegister> restored() {
    return restored;
  }

  /** The registers of the function's own {@code liveins} section. */
  public List<PhysicalRegister> arguments() {
    return arguments;
  }

  /** Whether it is known what each call preserves, and which call leads to each landing pad. */
  public boolean knowsCalls() {
    return losses.values().stream().allMatch(it -> it.sure().equals(it.possible()))
        && flow.blocks().stream()
            .filter(PhysicalFlow::isPad)
            .allMatch(
                pad ->
                    flow.graph().predecessors(pad.index()).stream()
                        .allMatch(from -> lastCall(from) >= 0));
  }

  /** The operand whose name touches an offset. */
  public Optional<Access> accessAt(int offset) {
    return flow.siteAt(offset).stream()
        .flatMap(site -> steps(site.block()).get(stepOf(site)).accesses().stream())
        .filter(it -> it.mention().nameSpan().touches(offset))
        .findFirst();
  }

  public Optional<ListedLiveIn> liveInAt(int offset) {
    return liveIns.stream()
        .flatMap(List::stream)
        .filter(it -> it.nameSpan().touches(offset))
        .findFirst();
  }

  /** The index, among the steps of its block, of the one that holds an instruction. */
  int stepOf(MachineSite site) {
    List<Step> all = steps(site.block());
    int low = 0;
    int high = all.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (all.get(middle).sites().get(0).position() <= site.position()) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** How many steps of a block run before an edge is taken. An exception leaves from its call. */
  int departure(int from, int to) {
    MachineBlock target = flow.blocks().get(to);
    int step = -1;
    if (isPad(target)) {
      step = lastCall(from);
    } else if (target.has("inlineasm-br-indirect-target") && to != from + 1) {
      step = last(from, it -> it.sites().get(0).opcode().equals("INLINEASM_BR"));
    }
    return step < 0 ? steps(from).size() : step + 1;
  }

  /** The units that the unwinder sets on an edge: any that the throwing call does not preserve. */
  public BitSet unwound(int from, int to) {
    BitSet found = new BitSet();
    if (isPad(flow.blocks().get(to))) {
      found.or(ofExceptions);
      int call = lastCall(from);
      if (call < 0) {
        liveIns(to).forEach(it -> found.or(it.units()));
      } else {
        steps(from).get(call).clobbers().forEach(it -> found.or(it.loss().sure()));
      }
    }
    return found;
  }

  private static boolean isPad(MachineBlock block) {
    return block.has("landing-pad");
  }

  private int lastCall(int block) {
    return last(block, step -> !step.clobbers().isEmpty());
  }

  private int last(int block, Predicate<Step> wanted) {
    int index = steps(block).size() - 1;
    while (index >= 0 && !wanted.test(steps(block).get(index))) {
      index--;
    }
    return index;
  }

  private Set<PhysicalRegister> namedIn(Target target) {
    Set<String> names = new LinkedHashSet<>();
    for (MachineBlock block : flow.blocks()) {
      block.liveInRegisters().forEach(it -> names.add(it.node().register().text()));
      for (MachineSite site : block.sites()) {
        for (MachineOperand operand : site.instruction().operands()) {
          if (operand.bare() instanceof MachineOperand.Register it && it.isPhysical()) {
            names.add(it.name());
            isCertain &= it.subRegister() == null;
          }
        }
      }
    }
    Set<PhysicalRegister> named = new LinkedHashSet<>();
    names.forEach(
        name -> target.register(name).ifPresentOrElse(named::add, () -> isCertain = false));
    named.addAll(restored);
    named.addAll(arguments);
    return named;
  }

  private void read(MirScope scope, MachineBlock block) {
    List<ListedLiveIn> listed = new ArrayList<>();
    for (Placed<MachineStatement.LiveIn> entry : block.liveInRegisters()) {
      PhysicalRegister register =
          scope.target().register(entry.node().register().text()).orElseThrow();
      listed.add(
          new ListedLiveIn(block, entry, register, units.of(register, entry.node().laneMask())));
    }
    Predication predication = new Predication(scope, units, listed);
    List<Step> ofBlock = new ArrayList<>(block.sites().size());
    for (int start = 0; start < block.sites().size(); ) {
      Step step = read(scope, block.bundleAt(start), predication);
      predication.pass(step);
      ofBlock.add(step);
      start += step.sites().size();
    }
    liveIns.add(listed);
    steps.add(ofBlock);
  }

  private Step read(MirScope scope, List<MachineSite> bundle, Predication predication) {
    List<Access> accesses = new ArrayList<>();
    List<Clobber> clobbers = new ArrayList<>(0);
    boolean returns = false;
    for (MachineSite site : bundle) {
      List<MachineOperand> operands = site.instruction().operands();
      for (int index = 0; index < operands.size(); index++) {
        MachineOperand operand = operands.get(index).bare();
        if (operand instanceof MachineOperand.Register it && it.isPhysical()) {
          accesses.add(
              predication.access(
                  new Mention(site, index, it), scope.target().register(it.name()).orElseThrow()));
        } else if (operand.isRegisterMask()) {
          Clobber.Loss loss =
              losses.computeIfAbsent(
                  scope.text(site.placed(), operand),
                  unused -> Clobber.Loss.of(masks(scope.target(), operand), units, reservations));
          clobbers.add(new Clobber(site, site.span(operand), loss));
        }
      }
      returns |=
          scope.opcodeOf(site.instruction()).filter(it -> it.is(OpcodeFlag.RETURN)).isPresent();
    }
    // A delay slot runs between the two halves of its branch or call, which no step can express.
    isCertain &=
        accesses.stream()
                .noneMatch(
                    it ->
                        it.site().bundled() && it.operand().isDef() && !it.register().isConstant())
            || scope
                .opcodeOf(bundle.get(0).instruction())
                .filter(it -> it.is(OpcodeFlag.DELAY_SLOT))
                .isEmpty();
    return new Step(bundle, accesses, clobbers, returns ? handedBack(accesses) : List.of());
  }

  /** A return of ARM may pop the saved link register straight into the program counter. */
  private List<PhysicalRegister> handedBack(List<Access> ofReturn) {
    boolean popsLink =
        ofReturn.stream()
            .anyMatch(it -> it.operand().isDef() && it.register().name().equals("$pc"));
    return popsLink ? restored.stream().filter(it -> !it.name().equals("$lr")).toList() : restored;
  }

  /** What each mask preserves that an operand may stand for. */
  private static List<Predicate<PhysicalRegister>> masks(Target target, MachineOperand operand) {
    if (operand instanceof MachineOperand.Built custom) {
      Set<String> names = custom.arguments().stream().map(Word::text).collect(Collectors.toSet());
      return List.of(register -> names.contains(register.name()));
    }
    String name = ((MachineOperand.Symbol) operand).name();
    if (ListedMask.isOne(name) && ListedMask.of(name).more() == 0) {
      Set<String> names = Set.copyOf(ListedMask.of(name).registers());
      return List.of(register -> names.contains(register.name()));
    }
    return (ListedMask.isOne(name)
            ? ListedMask.of(name).candidates(target).stream()
            : target.registerMask(name).stream())
        .<Predicate<PhysicalRegister>>map(mask -> mask::preserves)
        .toList();
  }
}
