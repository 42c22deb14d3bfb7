package mirls.passes.roles;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.roles.StackMap.Form;
import mirls.passes.roles.StackMap.Section;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.MirScope;

/** Decodes the STATEPOINT, STACKMAP and PATCHPOINT instructions of one function. */
public final class StackMaps {
  public static final int CONSTANT_TAG = 2;
  public static final int GC_TRANSITION = 1;
  public static final int DEOPT_LIVE_IN = 2;
  public static final int KNOWN_FLAGS = GC_TRANSITION | DEOPT_LIVE_IN;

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
    StackMap read = StackMapReader.read(instruction, Form.valueOf(instruction.opcode()));
    StackMap.Fault fault = read.fault();
    if (fault == null) {
      return read;
    }
    StackMap blamed = StackMapBlame.blame(read, fault);
    return asOldLayout(instruction).filter(old -> isRatherOld(old, blamed)).orElse(blamed);
  }

  private static Optional<StackMap> asOldLayout(MachineInstruction instruction) {
    if (!instruction.opcode().equals(STATEPOINT) || instruction.defCount() > 0) {
      return Optional.empty();
    }
    return Optional.of(StackMapReader.read(instruction, Form.OLD_STATEPOINT))
        .filter(old -> old.fault() == null);
  }

  /** A damaged statepoint of today can look like an old one, so the others have the first word. */
  private boolean isRatherOld(StackMap old, StackMap today) {
    int lead = decoded.leadOfOldLayout.get(this::leadOfOldLayout);
    if (lead != 0) {
      return lead > 0;
    }
    StackMap.Fault fault = today.fault();
    return (fault == null || fault.repair().isEmpty()) && startsLikeNoCount(old);
  }

  /** Today a count follows the deopt records, and a count looks like a constant. */
  private static boolean startsLikeNoCount(StackMap old) {
    List<StackMapRecord> pointers = old.records(Section.GC_POINTERS);
    return pointers.isEmpty() || pointers.get(0).kind() != StackMapRecord.Kind.CONSTANT;
  }

  /** How many more statepoints are clearly old than are sound today, where one has both kinds. */
  private int leadOfOldLayout() {

    int old = 0;
    int today = 0;
    for (Placed<MachineInstruction> placed : instructions()) {
      if (!placed.node().opcode().equals(STATEPOINT)) {
        continue;
      }
      if (StackMapReader.read(placed.node(), Form.STATEPOINT).fault() == null) {
        today++;
      } else if (asOldLayout(placed.node()).filter(StackMaps::hasOldPointers).isPresent()) {
        old++;
      }
    }
    return old > 0 ? Math.max(0, old - today) : -today;
  }

  private static boolean hasOldPointers(StackMap old) {
    return !old.records(Section.GC_POINTERS).isEmpty() && startsLikeNoCount(old);
  }
}
