package mirls.passes.statepoint.fixup;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import mirls.passes.tables.PhysicalRegister;

/**
 * Orders registers as LLVM lists a statepoint's new memory operands, which is by their place in a
 * hash table. The order means nothing, but a test's CHECK lines depend on it.
 */
final class HashOrder {
  private static final int SMALLEST_TABLE = 64;
  private static final int MULTIPLIER = 37;

  private HashOrder() {}

  static List<PhysicalRegister> of(Collection<PhysicalRegister> registers) {
    int size = Math.max(SMALLEST_TABLE, Integer.highestOneBit(registers.size() * 4 / 3) * 2);
    TreeMap<Integer, PhysicalRegister> table = new TreeMap<>();
    for (PhysicalRegister register : registers) {
      int place = register.number() * MULTIPLIER % size;
      for (int step = 1; table.putIfAbsent(place, register) != null; step++) {
        place = (place + step) % size;
      }
    }
    return List.copyOf(table.values());
  }
}
