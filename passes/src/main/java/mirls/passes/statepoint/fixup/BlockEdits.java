package mirls.passes.statepoint.fixup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.machine.Move;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import org.jspecify.annotations.Nullable;

/** Collects the instructions that the pass adds and removes, and sees the code as they leave it. */
final class BlockEdits {
  private static final Set<String> COPIES =
      Set.of("COPY", "MOV64rr", "MOV32rr", "MOV16rr", "MOV8rr", "MOVAPSrr", "VMOVAPSrr");

  /** The instruction that last wrote a register, where that only copies another. */
  record Copy(MachineSite site, MachineOperand.Register source, boolean isReadElsewhere) {}

  private record Added(String text, PhysicalRegister register, boolean writes) {}

  private final MirScope scope;
  private final MirFlow flow;
  private final List<Edit> changes = new ArrayList<>();
  private final Map<MachineSite, List<Added>> before = new LinkedHashMap<>();
  private final Map<MachineSite, List<Added>> after = new LinkedHashMap<>();
  private final Set<MachineSite> removed = new LinkedHashSet<>();
  private final Set<String> padReloads = new HashSet<>();

  BlockEdits(MirScope scope) {
    this.scope = scope;
    this.flow = MirFlow.of(scope);
  }

  void change(List<Edit> edits) {
    changes.addAll(edits);
  }

  void storeBefore(MachineSite site, String store, PhysicalRegister register) {
    added(before, site).add(new Added(store, register, false));
  }

  void reloadAfter(MachineSite site, String load, PhysicalRegister register) {
    added(after, site).add(new Added(load, register, true));
  }

  /** After the labels that the block starts with, and before earlier reloads. */
  void reloadAtStart(MachineBlock pad, String load, PhysicalRegister register) {
    if (pad.sites().isEmpty() || !padReloads.add(pad.name() + load)) {
      return;
    }
    Added reload = new Added(load, register, true);
    pad.sites().stream()
        .takeWhile(
            site ->
                site.isDebug()
                    || site.opcode().endsWith("_LABEL")
                    || site.opcode().equals("CFI_INSTRUCTION"))
        .reduce((first, second) -> second)
        .map(last -> added(after, last))
        .orElseGet(() -> added(before, pad.sites().get(0)))
        .add(0, reload);
  }

  void storeFromCopy(Copy copy, String store, PhysicalRegister source) {
    added(after, copy.site).add(0, new Added(store, source, false));
    if (!copy.isReadElsewhere) {
      removed.add(copy.site);
    } else if (copy.source.has(RegisterFlag.KILLED)) {
      Span span = copy.site.span(copy.source);
      changes.add(
          new Edit(
              span,
              scope.source().slice(span).replaceFirst("killed\\s+", ""),
              "The new store reads it too"));
    }
  }

  /** The copy that gives a register the value which it has at a statepoint, if a copy does. */
  @Nullable Copy copyInto(PhysicalRegister register, MachineSite statepoint) {
    List<MachineSite> sites = flow.blocks().get(statepoint.block()).sites();
    boolean read = false;
    for (int index = statepoint.position() - sites.get(0).position(); index >= 0; index--) {
      MachineSite site = sites.get(index);
      boolean present = !site.equals(statepoint) && !removed.contains(site);
      List<Added> later = site.equals(statepoint) ? List.of() : after.getOrDefault(site, List.of());
      if (touches(later, register, true)) {
        return null;
      }
      read |= touches(later, register, false) || (present && mentions(site, register, false));
      if (present && mentions(site, register, true)) {
        return asCopy(site, register, read);
      }
      if (touches(before.getOrDefault(site, List.of()), register, true)) {
        return null;
      }
      read |= touches(before.getOrDefault(site, List.of()), register, false);
    }
    return null;
  }

  List<Edit> finish() {
    SourceText source = scope.source();
    List<Edit> edits = new ArrayList<>(changes);
    before.forEach(
        (site, added) ->
            edits.add(
                LineEdits.insertBefore(
                    source, site.placed().span(), lines(site, added), reason(added))));
    after.forEach(
        (site, added) ->
            edits.add(
                removed.contains(site)
                    ? new Edit(
                        site.placed().span(),
                        lines(site, added),
                        "Store the source of this copy instead")
                    : LineEdits.insertAfter(
                        source, site.placed().span(), lines(site, added), reason(added))));
    return edits;
  }

  private static @Nullable Copy asCopy(MachineSite site, PhysicalRegister register, boolean read) {
    Move<MachineOperand> move = Move.of(site.instruction().operands()).orElse(null);
    return COPIES.contains(site.opcode())
            && move != null
            && move.destination() instanceof MachineOperand.Register target
            && target.name().equals(register.name())
            && move.source() instanceof MachineOperand.Register source
            && source.isPhysical()
        ? new Copy(site, source, read)
        : null;
  }

  private boolean mentions(MachineSite site, PhysicalRegister register, boolean asDef) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (operand instanceof MachineOperand.Register other
          ? other.isDef() == asDef
              && scope.target().register(other.name()).filter(register::overlaps).isPresent()
          : asDef && clobbers(operand, register)) {
        return true;
      }
    }
    return false;
  }

  private boolean clobbers(MachineOperand operand, PhysicalRegister register) {
    return operand.isRegisterMask()
        && !(operand instanceof MachineOperand.Symbol mask
            && scope
                .target()
                .registerMasks()
                .find(mask.name())
                .filter(it -> it.preserves(register))
                .isPresent());
  }

  private static boolean touches(List<Added> added, PhysicalRegister register, boolean writes) {
    return added.stream().anyMatch(it -> it.writes == writes && it.register.overlaps(register));
  }

  private static List<Added> added(Map<MachineSite, List<Added>> side, MachineSite site) {
    return side.computeIfAbsent(site, key -> new ArrayList<>());
  }

  private String lines(MachineSite site, List<Added> added) {
    String separator =
        scope.source().lineBreak() + scope.source().indentationAt(site.placed().span().start());
    return added.stream().map(Added::text).collect(Collectors.joining(separator));
  }

  private static String reason(List<Added> added) {
    String registers =
        added.stream().map(it -> it.register.name()).collect(Collectors.joining(", "));
    return (added.get(0).writes ? "Load the relocated " : "Save ") + registers;
  }
}
