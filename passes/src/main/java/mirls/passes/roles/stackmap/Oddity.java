package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Section;

/**
 * An operand of a well-formed stack map that means nothing. No compiler writes one, so a repair
 * that leaves one is not what was meant.
 */
public record Oddity(Kind kind, int index) {
  public enum Kind {
    NEGATIVE_BYTES,
    UNCALLABLE_TARGET,
    UNKNOWN_CONVENTION,
    UNKNOWN_FLAGS,
    /** An alloca is no address. */
    MISPLACED_ALLOCA,
    /** Half of a pair is no position of a gc pointer. */
    NO_SUCH_POINTER,
    /** An earlier pair has the same derived pointer. */
    SECOND_BASE,
    /** No pair names a gc pointer that could move. */
    UNPAIRED_POINTER
  }

  /** Of the faults of the gc map only the first is given, as one slip causes several. */
  public static List<Oddity> in(StackMap map) {
    List<Oddity> found = new ArrayList<>();
    if (map.form() == StackMap.Form.STACKMAP) {
      return found;
    }
    if (map.valueOf(Field.BYTES).orElseThrow() < 0) {
      found.add(new Oddity(Kind.NEGATIVE_BYTES, map.indexOf(Field.BYTES)));
    }
    if (!isCallable(map.operand(map.indexOf(Field.TARGET)).bare())) {
      found.add(new Oddity(Kind.UNCALLABLE_TARGET, map.indexOf(Field.TARGET)));
    }
    if (CallingConventions.name(map.valueOf(Field.CONVENTION).orElseThrow()).isEmpty()) {
      found.add(new Oddity(Kind.UNKNOWN_CONVENTION, map.indexOf(Field.CONVENTION)));
    }
    if ((map.valueOf(Field.FLAGS).orElse(0) & ~StackMaps.KNOWN_FLAGS) != 0) {
      found.add(new Oddity(Kind.UNKNOWN_FLAGS, map.indexOf(Field.FLAGS)));
    }
    for (StackMapRecord alloca : map.records(Section.ALLOCAS)) {
      if (alloca.kind() != StackMapRecord.Kind.DIRECT) {
        found.add(new Oddity(Kind.MISPLACED_ALLOCA, alloca.first()));
      }
    }
    inGcMap(map).stream().limit(1).forEach(found::add);
    return found;
  }

  /** With wrong ties, and with a call target that was taken for an argument. */
  static int count(StackMap map) {
    boolean passesSymbol =
        map.arguments().stream()
            .anyMatch(index -> map.operand(index).bare() instanceof MachineOperand.Symbol);
    return in(map).size() + (Ties.areRight(map) ? 0 : 1) + (passesSymbol ? 1 : 0);
  }

  private static boolean isCallable(MachineOperand target) {
    return target instanceof MachineOperand.Register
        || target instanceof MachineOperand.Immediate
        || (target instanceof MachineOperand.Symbol && !target.isRegisterMask());
  }

  static List<Oddity> inGcMap(StackMap map) {
    List<Oddity> found = new ArrayList<>();
    if (map.form() != StackMap.Form.STATEPOINT) {
      return found;
    }
    BitSet named = new BitSet();
    for (int index : map.pairHalves()) {
      map.gcPointerNamedBy(index)
          .ifPresentOrElse(
              pointer -> named.set(pointer.first()),
              () -> found.add(new Oddity(Kind.NO_SUCH_POINTER, index)));
    }
    Map<Long, Long> bases = new HashMap<>();
    for (StackMap.Pair pair : map.pairs()) {
      long base = map.immediateAt(pair.base()).orElseThrow();
      if (bases.computeIfAbsent(map.immediateAt(pair.derived()).orElseThrow(), key -> base)
          != base) {
        found.add(new Oddity(Kind.SECOND_BASE, pair.derived()));
      }
    }
    for (StackMapRecord pointer : map.records(Section.GC_POINTERS)) {
      if (!named.get(pointer.first()) && pointer.kind() != StackMapRecord.Kind.CONSTANT) {
        found.add(new Oddity(Kind.UNPAIRED_POINTER, pointer.first()));
      }
    }
    return found;
  }
}
