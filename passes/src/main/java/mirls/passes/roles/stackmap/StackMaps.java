package mirls.passes.roles.stackmap;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.roles.stackmap.StackMap.Form;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.MirScope;

/** Decodes the STATEPOINT, STACKMAP and PATCHPOINT instructions of one function. */
public final class StackMaps {
  public static final int CONSTANT_TAG = 2;
  public static final int GC_TRANSITION = 1;
  public static final int DEOPT_LIVE_IN = 2;
  public static final int KNOWN_FLAGS = GC_TRANSITION | DEOPT_LIVE_IN;

  /** What stands for a value that is {@code undef}. */
  static final long UNDEFINED_VALUE = 0xFEFEFEFEL;

  private static final String STATEPOINT = "STATEPOINT";

  private final MirScope scope;
  private final Decoded decoded;

  private static final class Decoded {
    final IdentityHashMap<MachineInstruction, StackMap> maps = new IdentityHashMap<>();
    final Lazy<List<Placed<MachineInstruction>>> instructions = new Lazy<>();
    final Lazy<Integer> leadOfOldLayout = new Lazy<>();
  }

  private StackMaps(MirScope scope) {
    this.scope = scope;
    this.decoded = scope.derived(Decoded.class, Decoded::new);
  }

  public static StackMaps of(MirScope scope) {
    return new StackMaps(scope);
  }

  public static boolean describes(MachineInstruction instruction) {
    String opcode = instruction.opcode();
    return opcode.equals(STATEPOINT) || opcode.equals("STACKMAP") || opcode.equals("PATCHPOINT");
  }

  /** Such as "1 (GCTransition)". */
  public static String describeFlags(long flags) {
    return flags + " (" + StackMapRoles.flagNames(flags) + ")";
  }

  /** The instructions that {@link #decode} takes. */
  public List<Placed<MachineInstruction>> instructions() {
    return decoded.instructions.get(
        () -> scope.instructions().stream().filter(placed -> describes(placed.node())).toList());
  }

  public StackMap decode(MachineInstruction instruction) {
    synchronized (decoded) {
      return decoded.maps.computeIfAbsent(instruction, this::read);
    }
  }

  private StackMap read(MachineInstruction instruction) {
    scope.checkCancelled();
    StackMap today = StackMapReader.read(instruction, Form.valueOf(instruction.opcode()));
    StackMap.Fault fault = today.fault();
    if (fault == null) {
      return today;
    }
    List<StackMapRepair> repairs = RepairSearch.of(today);
    StackMap old = asOldLayout(instruction).orElse(null);
    // A damaged statepoint of today can look like an old one, so the others have the first word.
    int lead = old == null ? -1 : decoded.leadOfOldLayout.get(this::leadOfOldLayout);
    boolean mayBeOld = old != null && lead == 0 && isPlausible(old);
    if (old != null && (lead > 0 || (mayBeOld && repairs.isEmpty()))) {
      return old;
    }
    return today.withFault(StackMapBlame.blame(today, fault, repairs, mayBeOld));
  }

  /** The changes of one count or tag that rid a well-formed stack map of all that is odd in it. */
  public static List<StackMapRepair> otherReadings(StackMap odd) {
    return odd.form() == Form.OLD_STATEPOINT ? List.of() : RepairSearch.ofOdd(odd);
  }

  /** Whatever the function's other statepoints suggest. */
  public static Optional<StackMap> asOldLayout(MachineInstruction instruction) {
    if (!instruction.opcode().equals(STATEPOINT) || instruction.defCount() > 0) {
      return Optional.empty();
    }
    return Optional.of(StackMapReader.read(instruction, Form.OLD_STATEPOINT))
        .filter(old -> old.fault() == null);
  }

  /** Today's counts read as constants there, but a constant is derived only from a constant. */
  private static boolean isPlausible(StackMap old) {
    List<StackMap.GcPair> pairs = old.gcPairs();
    return (pairs.isEmpty() || !isConstant(pairs.get(0).base()))
        && pairs.stream().allMatch(pair -> isConstant(pair.base()) || !isConstant(pair.derived()))
        && pairs.stream().filter(pair -> isConstant(pair.derived())).count() <= 1;
  }

  private static boolean isConstant(StackMapRecord record) {
    return record.kind() == StackMapRecord.Kind.CONSTANT;
  }

  /** How many more statepoints can only be old than are sound today, where one has both kinds. */
  private int leadOfOldLayout() {
    int old = 0;
    int today = 0;
    for (Placed<MachineInstruction> placed : instructions()) {
      if (!placed.node().opcode().equals(STATEPOINT)) {
        continue;
      }
      StackMap read = StackMapReader.read(placed.node(), Form.STATEPOINT);
      if (read.fault() == null) {
        today++;
      } else if (asOldLayout(placed.node()).filter(StackMaps::hasOldPointers).isPresent()
          && RepairSearch.of(read).isEmpty()) {
        old++;
      }
    }
    return old > 0 ? Math.max(0, old - today) : -today;
  }

  private static boolean hasOldPointers(StackMap old) {
    return !old.records(Section.GC_POINTERS).isEmpty() && isPlausible(old);
  }
}
