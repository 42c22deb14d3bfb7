package mirls.passes.flow;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mirls.passes.tables.PhysicalRegister;

/**
 * Numbers the smallest pieces of the physical registers that one function names. Two registers
 * overlap if they share a piece. The sets that it hands out are shared, and must not be changed.
 */
public final class RegisterUnits {
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final Map<PhysicalRegister, BitSet> known = new ConcurrentHashMap<>();
  private final List<PhysicalRegister> named;

  RegisterUnits(Collection<PhysicalRegister> named) {
    this.named = List.copyOf(named);
    for (PhysicalRegister register : named) {
      ownUnits(register).stream().forEach(unit -> numbers.putIfAbsent(unit, numbers.size()));
    }
  }

  /** The registers that the function names, in the order of their first mentions. */
  public List<PhysicalRegister> named() {
    return named;
  }

  /** Without the pieces that no named register has. */
  public BitSet of(PhysicalRegister register) {
    return known.computeIfAbsent(
        register,
        it -> {
          BitSet units = new BitSet();
          ownUnits(it).stream()
              .filter(numbers::containsKey)
              .forEach(unit -> units.set(numbers.getOrDefault(unit, 0)));
          return units;
        });
  }

  /** Those of the lanes that a live-in such as {@code $q0_q1:0x40} selects. */
  public BitSet of(PhysicalRegister register, long laneMask) {
    if (laneMask == -1) {
      return of(register);
    }
    BitSet units = copy(of(register));
    register
        .subRegisters()
        .forEach(
            (index, part) -> {
              if ((index.laneMask() & laneMask) == 0) {
                units.andNot(of(part));
              }
            });
    return units;
  }

  BitSet all() {
    BitSet all = new BitSet();
    all.set(0, numbers.size());
    return all;
  }

  /**
   * The tables give {@code $x0} of AArch64 an upper half that is reserved and never written. It is
   * left out, or a write of {@code $w0} would not end the old value.
   */
  private static BitSet ownUnits(PhysicalRegister register) {
    BitSet units = register.units();
    for (PhysicalRegister part : register.withParts()) {
      if (part.isAlwaysReserved() && part.units().cardinality() < register.units().cardinality()) {
        units.andNot(part.units());
      }
    }
    return units.isEmpty() ? register.units() : units;
  }

  public static BitSet copy(BitSet units) {
    return (BitSet) units.clone();
  }

  public static boolean includes(BitSet whole, BitSet part) {
    for (int unit = part.nextSetBit(0); unit >= 0; unit = part.nextSetBit(unit + 1)) {
      if (!whole.get(unit)) {
        return false;
      }
    }
    return true;
  }

  static BitSet common(BitSet first, BitSet second) {
    BitSet common = copy(first);
    common.and(second);
    return common;
  }
}
