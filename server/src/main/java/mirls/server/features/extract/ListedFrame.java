package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.Yaml;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Subtarget;

/** The YAML for the header of a listing: live-ins, frame objects, constants and jump tables. */
final class ListedFrame {
  private static final Map<String, String> STACKS =
      Map.of(
          "1", "sgpr-spill",
          "2", "scalable-vector",
          "3", "wasm-local",
          "4", "scalable-predicate-vector",
          "255", "noalloc");

  private final MirScope scope;
  private final MirFlow flow;
  private final Preamble preamble;
  private final Map<Slot.Kind, SortedMap<Integer, String>> slots = new EnumMap<>(Slot.Kind.class);

  ListedFrame(MirScope scope, StandInModule ir, Preamble preamble) {
    this.scope = scope;
    this.flow = MirFlow.of(scope);
    this.preamble = preamble;
    scope.function().section("fixedStack").forEach(it -> addObject(Slot.Kind.FIXED_STACK, it));
    scope.function().section("stack").forEach(it -> addObject(Slot.Kind.STACK, it));
    ListedConstants constants = new ListedConstants(scope, ir, preamble);
    for (Yaml constant : scope.function().section("constants")) {
      String value = YamlDefaults.scalar(constants.typed(constant));
      add(
          Slot.Kind.CONSTANT_POOL,
          constant,
          "value: " + value + ", alignment: " + constant.text("alignment"));
    }
    for (Yaml table :
        scope
            .function()
            .property("jumpTable")
            .flatMap(it -> it.get("entries"))
            .map(Yaml::items)
            .orElse(List.of())) {
      String blocks =
          table.get("blocks").orElseThrow().items().stream()
              .map(it -> "'" + it.text() + "'")
              .collect(Collectors.joining(", "));
      add(Slot.Kind.JUMP_TABLE, table, "blocks: [ " + blocks + " ]");
    }
  }

  private void add(Slot.Kind kind, Yaml item, String facts) {
    slotsOf(kind).put(Integer.valueOf(item.text("id")), facts);
  }

  private SortedMap<Integer, String> slotsOf(Slot.Kind kind) {
    return slots.computeIfAbsent(kind, unused -> new TreeMap<>());
  }

  private void addObject(Slot.Kind kind, Yaml object) {
    if (object.text("type").equals("dead")) {
      return;
    }
    preamble.lacks("the size of the frame, or which of its objects are spill slots or immutable");
    List<String> facts = new ArrayList<>();
    // To a listing, any object without bytes is of variable size.
    boolean isVariable = !object.text("type").isEmpty();
    facts.add(
        isVariable && kind == Slot.Kind.STACK
            ? "type: variable-sized"
            : "size: " + (isVariable ? "0" : object.text("size")));
    long offset = offsetOf(object.text("location"));
    if (offset != 0) {
      facts.add("offset: " + offset);
    }
    facts.add("alignment: " + object.text("alignment"));
    if (STACKS.containsKey(object.text("stack-id"))) {
      facts.add("stack-id: " + STACKS.get(object.text("stack-id")));
    }
    add(kind, object, String.join(", ", facts));
  }

  private long offsetOf(String location) {
    if (!location.matches("SP([+-]\\d{1,18})?")) {
      // A listing leaves out just this one.
      return -1;
    }
    int localArea =
        scope.subtargets().stream().findFirst().map(Subtarget::localAreaOffset).orElse(0);
    return localArea
        + (location.equals("SP") ? 0 : Long.parseLong(location.substring("SP".length())));
  }

  boolean has(Slot slot) {
    return slotsOf(slot.kind()).containsKey(slot.number());
  }

  /** A pasted listing may have lost its header. */
  void require(Slot slot) {
    if (slot.kind() == Slot.Kind.BLOCK || has(slot)) {
      return;
    }
    if (!slot.isFrameIndex()) {
      throw new PassRefusal(
          "the listing does not tell what " + slot.kind().prefix() + slot.number() + " is");
    }
    preamble.lacks("some frame objects, so their sizes are made up");
    slotsOf(slot.kind()).put(slot.number(), "size: 8, alignment: 8");
  }

  String yaml() {
    if (scope.source().slice(scope.placed().span()).contains("save points:")) {
      preamble.lacks("the save and restore points in a form that is carried over");
    }
    String tables = list("  entries", "    ", Slot.Kind.JUMP_TABLE);
    return liveIns()
        + frameInfo()
        + list("fixedStack", "  ", Slot.Kind.FIXED_STACK)
        + list("stack", "  ", Slot.Kind.STACK)
        + list("constants", "  ", Slot.Kind.CONSTANT_POOL)
        + (tables.isEmpty() ? "" : "jumpTable:\n  kind: " + jumpTableKind() + "\n" + tables);
  }

  private String list(String key, String indentation, Slot.Kind kind) {
    return slotsOf(kind).isEmpty()
        ? ""
        : slotsOf(kind).entrySet().stream()
            .map(it -> indentation + "- { id: " + it.getKey() + ", " + it.getValue() + " }\n")
            .collect(Collectors.joining("", key + ":\n", ""));
  }

  /** LLVM cannot read the name of a register that has no class, as no instruction names it. */
  private String liveIns() {
    String items =
        scope.function().section("liveins").stream()
            .map(
                it ->
                    "  - { reg: '"
                        + it.text("reg")
                        + (flow.mentions(it.text("virtual-reg")).isEmpty()
                            ? ""
                            : "', virtual-reg: '" + it.text("virtual-reg"))
                        + "' }\n")
            .collect(Collectors.joining());
    return items.isEmpty() ? "" : "liveins:\n" + items;
  }

  private String frameInfo() {
    boolean calls = flow.sites().stream().anyMatch(this::returnsHere);
    boolean adjusts =
        calls
            || flow.opcodes().stream()
                .anyMatch(
                    it -> scope.target().opensCallFrame(it) || scope.target().closesCallFrame(it));
    boolean hasFramePointer = UnlistedReservations.hasFramePointer(scope);
    if (hasFramePointer) {
      preamble.lacks("why there is a frame pointer, so isFrameAddressTaken asks for one");
    }
    String facts =
        (hasFramePointer ? "  isFrameAddressTaken: true\n" : "")
            + (adjusts ? "  adjustsStack: true\n" : "")
            + (calls ? "  hasCalls: true\n" : "");
    return facts.isEmpty() ? "" : "frameInfo:\n" + facts;
  }

  private boolean returnsHere(MachineSite site) {
    return scope
        .opcodeOf(site.instruction())
        .filter(it -> it.is(OpcodeFlag.CALL) && !it.is(OpcodeFlag.RETURN))
        .isPresent();
  }

  private String jumpTableKind() {
    preamble.lacks("the kind of the jump tables, so that is a guess");
    return switch (scope.target().name()) {
      case "ARM", "WebAssembly" -> "inline";
      case "X86" -> flow.opcodes().contains("MOVSX64rm32") ? "label-difference32" : "block-address";
      case "AArch64", "PowerPC" -> "label-difference32";
      default -> "block-address";
    };
  }
}
