package mirls.passes.verify.mir.names;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/** Marks a block, stack object, constant or jump table that is not defined, or has another name. */
public record Slots(MirScope scope, Findings findings) {
  public static void check(MirScope scope, MachineSite site, Findings findings) {
    Slots slots = new Slots(scope, findings);
    site.instruction().operands().forEach(operand -> slots.operand(site, operand));
    site.instruction().memoryOperands().forEach(access -> slots.operand(site, access.pointer()));
  }

  public static void inSuccessors(
      MirScope scope, Placed<MachineStatement.Successors> line, Findings findings) {
    line.node()
        .blocks()
        .forEach(it -> new Slots(scope, findings).reference(it.block(), line.span(it.block())));
  }

  public void reference(Slot slot, Span span) {
    // The header of a listing has no names, and is often left out when it is pasted.
    if (scope.isListing() && slot.kind() != Slot.Kind.BLOCK) {
      return;
    }
    String name = nameOf(slot);
    if (name == null) {
      String id = SlotTable.id(slot.kind(), slot.number());
      boolean mayBeHidden =
          slot.kind() == Slot.Kind.BLOCK
              ? !MirFlow.of(scope).isWhole()
              : !scope.function().properties().problems().isEmpty();
      if (!mayBeHidden && scope.blamed().add(id)) {
        findings.error(span, Code.MIR_UNDEFINED, "this function defines no " + id);
      }
    } else if (!slot.name().isEmpty() && !slot.name().equals(name)) {
      String id = SlotTable.id(slot.kind(), slot.number());
      String right = name.isEmpty() ? id : id + "." + name;
      Span written =
          new Span(
              span.start(),
              Math.min(span.end(), span.start() + id.length() + 1 + slot.name().length()));
      findings.add(
          Diagnostic.error(
              written,
              Code.MIR_UNDEFINED,
              id
                  + (name.isEmpty() ? " has no name" : " is named " + Wording.quote(name))
                  + ", not "
                  + Wording.quote(slot.name())),
          new LazyFixes(() -> renamings(slot, written, right)));
    }
  }

  /** Either the name or the number is wrong. */
  private List<Fix> renamings(Slot slot, Span written, String right) {
    Stream<String> namesakes =
        names(slot.kind()).entrySet().stream()
            .filter(other -> other.getValue().equals(slot.name()))
            .map(other -> SlotTable.id(slot.kind(), other.getKey()) + "." + slot.name());
    return Fix.preferringSole(
        Stream.concat(Stream.of(right), namesakes)
            .map(it -> Fix.replace("Change to " + it, written, it))
            .toList());
  }

  private void operand(MachineSite site, @Nullable MachineOperand operand) {
    if (operand != null && operand.bare() instanceof Slot slot) {
      reference(slot, site.span(slot));
    }
  }

  private @Nullable String nameOf(Slot slot) {
    if (slot.kind() != Slot.Kind.BLOCK) {
      return names(slot.kind()).get(slot.number());
    }
    MachineBlock block = MirFlow.block(scope, slot.number());
    return block == null ? null : block.header().node().name();
  }

  private Map<Integer, String> names(Slot.Kind kind) {
    return kind != Slot.Kind.BLOCK
        ? SlotTable.of(scope).names().getOrDefault(kind, Map.of())
        : MirFlow.of(scope).blocks().stream()
            .map(block -> block.header().node())
            .collect(Collectors.toMap(it -> it.number(), it -> it.name(), (first, later) -> first));
  }
}
