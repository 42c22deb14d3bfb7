package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Form;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.scope.MirScope;

/** Puts a decoded stack map into words, operand by operand. */
public final class StackMapRoles {
  private final MirScope scope;
  private final Placed<MachineInstruction> placed;
  private final StackMap map;
  private final SortedMap<Integer, OperandRole> roles = new TreeMap<>();

  public StackMapRoles(MirScope scope, Placed<MachineInstruction> placed) {
    this.scope = scope;
    this.placed = placed;
    this.map = StackMaps.of(scope).decode(placed.node());
  }

  /** The roles of the operands up to the mask; those after a fault are marked as not decoded. */
  public Collection<OperandRole> roles() {
    defs();
    map.fields().forEach(this::field);
    for (int i = 0; i < map.arguments().size(); i++) {
      put(
          described(map.arguments().get(i), "call argument " + i, "")
              .labelled(i == 0 ? "args" : ""));
    }
    map.sections().forEach(this::section);
    for (int i = 0; i < map.pairs().size(); i++) {
      mapEntry(map.pairs().get(i).base(), "gc map entry " + i + ", base");
      mapEntry(map.pairs().get(i).derived(), "gc map entry " + i + ", derived");
    }
    StackMap.Fault fault = map.fault();
    if (fault != null) {
      cutAt(fault);
    }
    return roles.values();
  }

  public List<String> remarks() {
    StackMap.Fault fault = map.fault();
    if (fault != null) {
      String where = fault.index() < 0 ? "at once" : "at operand " + fault.index();
      return List.of("Decoding ends " + where + ": " + fault.message() + ".");
    }
    return map.form() == Form.OLD_STATEPOINT
        ? List.of(
            "This is the layout of LLVM 11 and earlier: base and derived pointers alternate, without counts or a map.")
        : List.of();
  }

  private void cutAt(StackMap.Fault fault) {
    int firstInDoubt = map.firstInDoubt();
    for (int index = 0; index < map.end(); index++) {
      boolean sound = index < firstInDoubt;
      if (index == fault.index() && !sound) {
        put(described(index, "malformed", fault.message()));
      } else if (!sound) {
        put(described(index, "not decoded", ""));
      } else if (!roles.containsKey(index)) {
        put(described(index, "start of an incomplete field", ""));
      }
    }
  }

  private void defs() {
    List<Integer> registers = map.gcRegisters();
    for (int def = 0; def < placed.node().defCount(); def++) {
      if (!map.isStatepoint()) {
        put(described(def, "result of the call", ""));
        continue;
      }
      String tie =
          def < registers.size()
              ? "of " + text(registers.get(def)) + " (operand " + registers.get(def) + ")"
              : "";
      put(
          described(
              def,
              "relocated gc pointer",
              tie.isEmpty()
                  ? (map.fault() == null ? "tied to no gc pointer" : "")
                  : "the new value " + tie));
    }
  }

  private void field(Field field, int index) {
    String title = map.titleOf(field);
    String value =
        map.valueOf(field).stream()
            .mapToObj(it -> meaning(field, it))
            .findFirst()
            .orElse(text(index));
    OperandRole role = OperandRole.valued(index, span(index), title, value);
    int tag = map.tagOf(field);
    if (tag < 0) {
      put(role.labelled(label(field)));
      return;
    }
    put(role);
    put(
        OperandRole.valued(tag, span(tag), "tag of the " + title, "2 (a constant follows)")
            .labelled(label(field)));
  }

  private String meaning(Field field, long value) {
    return switch (field) {
      case CONVENTION -> value + " (" + CallingConventions.name(value).orElse("unknown") + ")";
      case FLAGS -> StackMaps.describeFlags(value);
      case BYTES ->
          value == 0 && map.isStatepoint() ? "0 (emit a real call)" : Long.toString(value);
      case TARGET -> value == 0 ? "0 (no call)" : "address 0x" + Long.toHexString(value);
      case ID ->
          value > 0xFFFF ? value + " (0x" + Long.toHexString(value) + ")" : Long.toString(value);
      default -> Long.toString(value);
    };
  }

  public static String flagNames(long flags) {
    List<String> names = new ArrayList<>();
    if ((flags & StackMaps.GC_TRANSITION) != 0) {
      names.add("GCTransition");
    }
    if ((flags & StackMaps.DEOPT_LIVE_IN) != 0) {
      names.add("DeoptLiveIn");
    }
    if ((flags & ~StackMaps.KNOWN_FLAGS) != 0) {
      names.add("unknown bits 0x" + Long.toHexString(flags & ~StackMaps.KNOWN_FLAGS));
    }
    return names.isEmpty() ? "none" : String.join(", ", names);
  }

  private static String label(Field field) {
    return switch (field) {
      case ID -> "id";
      case BYTES -> "bytes";
      case ARGUMENT_COUNT -> "argc";
      case TARGET -> "target";
      case CONVENTION -> "cc";
      case FLAGS -> "flags";
      case DEOPT_COUNT -> "deopt";
      case GC_COUNT -> "gc";
      case ALLOCA_COUNT -> "allocas";
      case MAP_COUNT -> "map";
    };
  }

  private void section(Section section, List<StackMapRecord> records) {
    boolean oldPairs = map.form() == Form.OLD_STATEPOINT && section == Section.GC_POINTERS;
    for (int i = 0; i < records.size(); i++) {
      String name =
          oldPairs
              ? "gc pair " + i / 2 + (i % 2 == 0 ? ", base" : ", derived")
              : section.noun() + " " + i;
      record(name, records.get(i));
    }
    boolean uncounted =
        section == Section.LIVE || (map.form() == Form.OLD_STATEPOINT && section != Section.DEOPT);
    if (uncounted && !records.isEmpty()) {
      String label = section == Section.LIVE ? "live" : label(section.count());
      roles.computeIfPresent(records.get(0).first(), (index, role) -> role.labelled(label));
    }
  }

  private void record(String name, StackMapRecord record) {
    int first = record.first();
    List<String> parts =
        switch (record.kind()) {
          case REGISTER -> List.of();
          case CONSTANT -> List.of("constant");
          case DIRECT -> List.of("base", "offset");
          case INDIRECT -> List.of("size in bytes", "base", "offset");
        };
    if (parts.isEmpty()) {
      int def = ((MachineOperand.Register) map.operand(first)).tiedTo();
      put(
          described(
              first,
              name,
              location(record) + (def < 0 ? "" : "; def " + def + " is its new value")));
      return;
    }
    put(
        OperandRole.valued(
            first, span(first), name + ", tag", text(first) + " (" + location(record) + ")"));
    for (int i = 0; i < parts.size(); i++) {
      int index = first + 1 + i;
      put(OperandRole.valued(index, span(index), name + ", " + parts.get(i), text(index)));
    }
  }

  private void mapEntry(int index, String name) {
    String named = map.gcPointerNamedBy(index).map(this::location).orElse("there is none");
    put(
        OperandRole.valued(
            index, span(index), name, "gc pointer " + text(index) + " (" + named + ")"));
  }

  private String location(StackMapRecord record) {
    return switch (record.kind()) {
      case REGISTER -> "in " + text(record.first());
      case CONSTANT -> record.isUndefined(map) ? "undef" : "the constant " + text(record.last());
      case DIRECT -> "the address " + record.address(map);
      case INDIRECT -> record.size(map) + " bytes spilled at " + record.address(map);
    };
  }

  private String text(int index) {
    MachineOperand operand = map.operand(index);
    return operand instanceof MachineOperand.Register register
        ? register.name()
        : scope.text(placed, operand);
  }

  private Span span(int index) {
    return placed.span(map.operand(index));
  }

  private OperandRole described(int index, String role, String description) {
    return OperandRole.described(index, span(index), role, description);
  }

  private void put(OperandRole role) {
    roles.put(role.index(), role);
  }
}
