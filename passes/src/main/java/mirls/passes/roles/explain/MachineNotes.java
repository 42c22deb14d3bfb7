package mirls.passes.roles.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Note;
import mirls.passes.driver.Area;
import mirls.passes.driver.MirRules;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.UsualClass;

/** Tells what the flag, register, mask, stack slot or memory operand under the cursor is. */
public final class MachineNotes implements Area<MirScope, MirRules> {
  private static final int MOST_LISTED = 12;

  @Override
  public List<Note<MirScope>> notes() {
    return List.of(MachineNotes::at);
  }

  private static List<String> at(MirScope scope, int offset) {
    Placed<MachineInstruction> placed = scope.instructionAt(offset).orElse(null);
    if (placed == null) {
      return List.of();
    }
    for (Word flag : placed.node().flags()) {
      if (placed.span(flag).touches(offset)) {
        return FlagNotes.ofInstruction(flag.text());
      }
    }
    for (MachineOperand operand : placed.node().operands()) {
      if (placed.span(operand).touches(offset)) {
        return operand(scope, placed.with(operand), offset);
      }
    }
    return placed.node().memoryOperands().stream()
        .filter(it -> placed.span(it).touches(offset))
        .map(it -> access(scope, placed.with(it)))
        .toList();
  }

  private static List<String> operand(MirScope scope, Placed<MachineOperand> placed, int offset) {
    MachineOperand operand = placed.node();
    if (operand instanceof MachineOperand.Register register) {
      List<String> notes =
          new ArrayList<>(FlagNotes.ofRegister(scope, placed.with(register), offset));
      notes.addAll(
          register.isVirtual()
              ? virtual(scope, register.name())
              : physical(scope, register.name()));
      return notes;
    } else if (operand.bare() instanceof MachineOperand.Slot slot) {
      return slot.kind() == MachineOperand.Slot.Kind.CONSTANT_POOL
          ? constant(scope, slot)
          : stackSlot(scope, slot);
    }
    return MaskNotes.of(scope.target(), operand);
  }

  private static List<String> virtual(MirScope scope, String name) {
    RegisterKinds.Kind kind = RegisterKinds.of(scope).kindOf(name);
    RegisterClass own = kind.registerClass();
    List<String> notes = new ArrayList<>();
    if (own != null) {
      String size =
          scope.subtargets().stream()
              .findFirst()
              .map(it -> " of " + it.sizeOf(own).bits() + " bits")
              .orElse("");
      notes.add(
          name
              + " is a "
              + own.name()
              + size
              + listed(
                  own.subRegisterIndices().stream().map(SubRegisterIndex::name),
                  ", with the subregisters ")
              + ".");
    } else if (kind.type() != null) {
      notes.add(
          name
              + " has the type "
              + kind.type()
              + (kind.name().equals(RegisterKinds.NO_BANK)
                  ? " and no bank yet."
                  : ", in the bank " + kind.name() + "."));
    }
    List<Mention> definitions = MirFlow.of(scope).definitions(name);
    if (!definitions.isEmpty()) {
      MachineSite first = definitions.get(0).site();
      String times =
          definitions.size() == 1 ? "Defined" : "Defined " + definitions.size() + " times, first";
      notes.add(
          times
              + " on line "
              + (scope.source().lineOf(first.placed().span().start()) + 1)
              + ": "
              + Wording.shorten(scope.text(first.placed(), first.instruction())));
    }
    return notes;
  }

  private static List<String> physical(MirScope scope, String name) {
    return scope.target().register(name).stream()
        .map(
            register -> {
              String usual = UsualClass.of(register).map(it -> " of " + it.name()).orElse("");
              String purpose =
                  SpecialRegisters.purpose(scope.target(), name)
                      .map(it -> " It is " + it + ".")
                      .orElse("");
              Stream<String> parts =
                  register.subRegisters().entrySet().stream()
                      .map(it -> it.getValue().name() + " (" + it.getKey().name() + ")");
              return name
                  + " is a "
                  + (register.isAlwaysReserved() ? "reserved " : "")
                  + "register"
                  + usual
                  + listed(parts, ", with the subregisters ")
                  + "."
                  + purpose;
            })
        .toList();
  }

  private static List<String> stackSlot(MirScope scope, MachineOperand.Slot slot) {
    List<Yaml> objects =
        slot.isFrameIndex()
            ? scope
                .function()
                .section(slot.kind() == MachineOperand.Slot.Kind.STACK ? "stack" : "fixedStack")
            : List.of();
    return objects.stream()
        .filter(object -> object.text("id").equals(Integer.toString(slot.number())))
        .map(
            object ->
                "A stack object"
                    + listed(
                        Stream.of("name", "type", "size", "alignment", "offset", "location")
                            .filter(key -> !object.text(key).isEmpty())
                            .map(key -> key + " " + object.text(key)),
                        " with ")
                    + ".")
        .toList();
  }

  private static List<String> constant(MirScope scope, MachineOperand.Slot slot) {
    return scope.function().section("constants").stream()
        .filter(
            it ->
                it.text("id").equals(Integer.toString(slot.number()))
                    && !it.text("value").isEmpty())
        .map(it -> "The constant " + Wording.shorten(it.text("value")) + ".")
        .toList();
  }

  private static String access(MirScope scope, Placed<MemoryOperand> placed) {
    MemoryOperand access = placed.node();
    LowLevelType type = access.type();
    MachineOperand pointer = access.pointer();
    long bits =
        type == null || type.pointer() || type.scalable()
            ? 0
            : type.number() * Math.max(1, type.lanes());
    String what =
        type == null
            ? "an unknown amount"
            : type
                + (bits > 0 && bits % Byte.SIZE == 0
                    ? " (" + Wording.count(bits / Byte.SIZE, "byte") + ")"
                    : "");
    Stream<String> details =
        Stream.concat(
            access.flags().stream().map(Word::text),
            access.properties().stream().map(it -> it.name() + " " + it.argument()));
    return "A memory operand, which is not counted among the operands: the instruction "
        + (access.loads() && access.stores()
            ? "reads and writes "
            : access.loads() ? "reads " : "writes ")
        + what
        + " at "
        + (pointer == null ? "an unknown address" : scope.text(placed, pointer))
        + listed(details, "; ")
        + ".";
  }

  private static String listed(Stream<String> items, String lead) {
    List<String> all = items.toList();
    return all.isEmpty()
        ? ""
        : lead
            + String.join(", ", all.subList(0, Math.min(MOST_LISTED, all.size())))
            + (all.size() > MOST_LISTED ? " and " + (all.size() - MOST_LISTED) + " more" : "");
  }
}
