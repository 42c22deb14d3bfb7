package mirls.passes.statepoint.fixup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Edit;
import mirls.passes.flow.MachineBlock;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Sections;
import mirls.passes.tables.PhysicalRegister;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the stack slots of one function. Each statepoint reuses those of earlier ones, but all
 * that unwind to one landing pad must agree on the slot of a register.
 */
final class SpillSlots {
  record Slot(int id, int size) {
    String name() {
      return "%stack." + id;
    }
  }

  private final MirScope scope;
  private final int firstId;
  private final List<Slot> created = new ArrayList<>();
  private final Map<Integer, Map<PhysicalRegister, Slot>> byPad = new HashMap<>();
  private final Set<Slot> inUse = new HashSet<>();
  private Map<PhysicalRegister, Slot> agreed = new HashMap<>();

  SpillSlots(MirScope scope) {
    this.scope = scope;
    this.firstId =
        scope.function().section("stack").stream()
            .mapToInt(item -> Names.number("%" + item.text("id")) + 1)
            .max()
            .orElse(0);
  }

  void startStatepoint(@Nullable MachineBlock pad) {
    agreed =
        pad == null ? new HashMap<>() : byPad.computeIfAbsent(pad.index(), key -> new HashMap<>());
    inUse.clear();
    inUse.addAll(agreed.values());
  }

  Slot take(PhysicalRegister register, int size) {
    Slot known = agreed.get(register);
    if (known != null) {
      return known;
    }
    Slot slot =
        created.stream()
            .filter(it -> it.size == size && !inUse.contains(it))
            .findFirst()
            .orElse(null);
    if (slot == null) {
      slot = new Slot(firstId + created.size(), size);
      created.add(slot);
      agreed.put(register, slot);
    }
    inUse.add(slot);
    return slot;
  }

  List<Edit> declarations() {
    List<String> items =
        created.stream()
            .map(
                slot ->
                    "{ id: "
                        + slot.id
                        + ", type: spill-slot, size: "
                        + slot.size
                        + ", alignment: "
                        + slot.size
                        + " }")
            .toList();
    return items.isEmpty()
        ? List.of()
        : List.of(Sections.append(scope, "stack", items, "Declare the new spill slots"));
  }
}
