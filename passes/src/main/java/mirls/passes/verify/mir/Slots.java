package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/** Marks a block, stack object, constant or jump table that is defined twice, or not at all. */
final class Slots {
  private final MirScope scope;
  private final Findings findings;
  private final Map<Slot.Kind, Map<Integer, String>> names = new EnumMap<>(Slot.Kind.class);
  private final Set<String> reported = new HashSet<>();

  Slots(MirScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
    for (MachineBlock block : MirFlow.of(scope).blocks()) {
      define(
          Slot.Kind.BLOCK,
          block.header().node().number(),
          block.header().node().name(),
          block.label());
    }
    defineAll(Slot.Kind.STACK, "stack");
    defineAll(Slot.Kind.FIXED_STACK, "fixedStack");
    defineAll(Slot.Kind.CONSTANT_POOL, "constants");
    defineAll(Slot.Kind.JUMP_TABLE, "jumpTable");
  }

  void checkBody() {
    for (MachineBlock block : MirFlow.of(scope).blocks()) {
      block.listedSuccessors().forEach(it -> reference(it.node(), it.span()));
      for (MachineSite site : block.sites()) {
        site.instruction().operands().forEach(operand -> operand(site, operand));
        site.instruction().memoryOperands().forEach(access -> operand(site, access.pointer()));
      }
    }
  }

  void reference(Slot slot, Span span) {
    String name = names.getOrDefault(slot.kind(), Map.of()).get(slot.number());
    if (name == null) {
      String id = id(slot.kind(), slot.number());
      boolean mayBeHidden =
          slot.kind() == Slot.Kind.BLOCK
              ? !MirFlow.of(scope).isWhole()
              : !scope.function().properties().problems().isEmpty();
      if (!mayBeHidden && reported.add(id)) {
        findings.error(span, Code.MIR_UNDEFINED, "this function defines no " + id);
      }
    } else if (!slot.name().isEmpty() && !slot.name().equals(name)) {
      String id = id(slot.kind(), slot.number());
      String right = name.isEmpty() ? id : id + "." + name;
      Span written =
          new Span(
              span.start(),
              Math.min(span.end(), span.start() + id.length() + 1 + slot.name().length()));
      List<Fix> fixes = new ArrayList<>(List.of(Fix.replace("Change to " + right, written, right)));
      names.getOrDefault(slot.kind(), Map.of()).entrySet().stream()
          .filter(other -> other.getValue().equals(slot.name()))
          .map(other -> id(slot.kind(), other.getKey()) + "." + slot.name())
          .forEach(other -> fixes.add(Fix.replace("Change to " + other, written, other)));
      findings.add(
          Diagnostic.error(
              written,
              Code.MIR_UNDEFINED,
              id
                  + (name.isEmpty() ? " has no name" : " is named " + Wording.quote(name))
                  + ", not "
                  + Wording.quote(slot.name())),
          Fix.preferringSole(fixes));
    }
  }

  private void operand(MachineSite site, @Nullable MachineOperand operand) {
    if (operand != null && operand.bare() instanceof Slot slot) {
      reference(slot, site.span(slot));
    }
  }

  private void defineAll(Slot.Kind kind, String key) {
    scope
        .entry(key)
        .ifPresent(
            entry -> {
              Yaml section = entry.node().value();
              for (Yaml item : section.get("entries").orElse(section).items()) {
                item.get("id")
                    .ifPresent(
                        id ->
                            define(
                                kind,
                                Names.number("%" + id.text()),
                                item.text("name"),
                                entry.span(id)));
              }
            });
  }

  private void define(Slot.Kind kind, int number, String name, Span span) {
    if (names.computeIfAbsent(kind, key -> new HashMap<>()).putIfAbsent(number, name) != null
        && number >= 0) {
      findings.add(
          Diagnostic.error(
              span, Code.MIR_REDEFINED, id(kind, number) + " is defined above already"));
    }
  }

  private static String id(Slot.Kind kind, int number) {
    return kind.prefix() + Integer.toUnsignedString(number);
  }
}
