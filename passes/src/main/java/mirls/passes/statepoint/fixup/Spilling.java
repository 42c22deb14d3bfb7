package mirls.passes.statepoint.fixup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Edit;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.PassOptions;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Subtarget;
import org.jspecify.annotations.Nullable;

/** Rewrites one statepoint, with the stores before it and the loads after it. */
final class Spilling {
  private final MirScope scope;
  private final MachineSite site;
  private final StackMap map;
  private final Subtarget subtarget;
  private final SpillSlots slots;
  private final SpillCode code;
  private final BlockEdits edits;
  private final Map<PhysicalRegister, SpillSlots.Slot> spilled = new LinkedHashMap<>();
  private final List<PhysicalRegister> reloaded = new ArrayList<>();

  Spilling(
      MirScope scope,
      MachineSite site,
      Subtarget subtarget,
      SpillSlots slots,
      SpillCode code,
      BlockEdits edits) {
    this.scope = scope;
    this.site = site;
    this.map = StackMaps.of(scope).decode(site.instruction());
    this.subtarget = subtarget;
    this.slots = slots;
    this.code = code;
    this.edits = edits;
  }

  /** Relocated pointers stay in preserved registers only if they may be kept there. */
  void rewrite(boolean mayKeepPointers) {
    MachineBlock pad = landingPad();
    slots.startStatepoint(pad);
    StatepointDraft draft = new StatepointDraft(scope, site.placed());
    List<StatepointDraft.Entry> undefined = new ArrayList<>();
    for (Section section : List.of(Section.DEOPT, Section.GC_POINTERS)) {
      for (StackMapRecord record : map.records(section)) {
        if (map.operand(record.first()) instanceof MachineOperand.Register operand
            && operand.isPhysical()) {
          if (operand.has(RegisterFlag.UNDEF)) {
            undefined.add(draft.entry(record));
          } else if (mustMove(physical(operand), mayKeepPointers)) {
            spill(physical(operand), draft.entry(record));
          }
        }
      }
    }
    if (spilled.isEmpty()) {
      return;
    }
    if (!mayKeepPointers) {
      undefined.forEach(StatepointDraft.Entry::untie);
    }
    edits.change(draft.edits("The values in clobbered registers are on the stack now"));
    edits.change(List.of(declareAccesses()));
    for (PhysicalRegister register : reloaded) {
      SpillSlots.Slot slot = Objects.requireNonNull(spilled.get(register));
      edits.reloadAfter(site, code.load(register, slot), register);
      if (pad != null) {
        edits.reloadAtStart(pad, code.load(register, slot), register);
      }
    }
  }

  /** A relocated pointer moves even out of a preserved register, for the collector writes to it. */
  private boolean mustMove(PhysicalRegister register, boolean mayKeepPointers) {
    int convention = (int) map.valueOf(StackMap.Field.CONVENTION).orElseThrow();
    return !subtarget.preservedBy(convention).orElseThrow().preserves(register)
        || (!mayKeepPointers
            && map.results().stream()
                .map(map::operand)
                .anyMatch(def -> ((MachineOperand.Register) def).name().equals(register.name())));
  }

  private void spill(PhysicalRegister register, StatepointDraft.Entry entry) {
    SpillSlots.Slot slot = spilled.get(register);
    if (slot == null) {
      slot = slots.take(register, code.sizeOf(register));
      spilled.put(register, slot);
      store(register, slot);
    }
    if (entry.untie()) {
      reloaded.add(register);
    }
    entry.replace("1, " + slot.size() + ", " + slot.name() + ", 0");
  }

  /** A register that only holds a copy need not exist: the copy's source is stored instead. */
  private void store(PhysicalRegister register, SpillSlots.Slot slot) {
    boolean passedToo =
        site
            .instruction()
            .operands()
            .subList(site.instruction().defCount(), map.tagOf(StackMap.Field.CONVENTION))
            .stream()
            .anyMatch(
                it ->
                    it instanceof MachineOperand.Register other
                        && other.isPhysical()
                        && physical(other).overlaps(register));
    boolean followsCopies =
        scope.settings().passOptions().isOn(PassOptions.Option.FIXUP_SCS_ENABLE_COPY_PROPAGATION);
    BlockEdits.Copy copy = passedToo || !followsCopies ? null : edits.copyInto(register, site);
    if (copy == null || code.sizeOf(physical(copy.source())) != slot.size()) {
      edits.storeBefore(site, code.store(register, !passedToo, slot), register);
      return;
    }
    PhysicalRegister source = physical(copy.source());
    edits.storeFromCopy(
        copy, code.store(source, copy.source().has(RegisterFlag.KILLED), slot), source);
  }

  private Edit declareAccesses() {
    String accesses =
        HashOrder.of(spilled.keySet()).stream()
            .map(
                register ->
                    SpillCode.access(
                        reloaded.contains(register) ? "load store" : "load",
                        Objects.requireNonNull(spilled.get(register))))
            .collect(Collectors.joining(", "));
    String joint = site.instruction().memoryOperands().isEmpty() ? " :: " : ", ";
    return Edit.insert(
        site.placed().span().end(),
        joint + accesses,
        "The runtime may read the slots, and write those of gc pointers");
  }

  /** Only the last statepoint of a block can be its invoke. */
  private @Nullable MachineBlock landingPad() {
    MirFlow flow = MirFlow.of(scope);
    for (int next = site.position() + 1;
        next < flow.sites().size() && flow.sites().get(next).block() == site.block();
        next++) {
      if (flow.sites().get(next).opcode().equals(site.opcode())) {
        return null;
      }
    }
    return flow.graph().successors(site.block()).stream()
        .map(flow.blocks()::get)
        .filter(block -> block.has("landing-pad"))
        .findFirst()
        .orElse(null);
  }

  private PhysicalRegister physical(MachineOperand.Register operand) {
    return subtarget
        .target()
        .register(operand.name())
        .orElseThrow(
            () -> new PassRefusal(subtarget.target() + " has no register " + operand.name()));
  }
}
