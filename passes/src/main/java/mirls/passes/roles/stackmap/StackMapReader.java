package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.stackmap.StackMap.Fault;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Form;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapPlace.Part;
import org.jspecify.annotations.Nullable;

/**
 * Reads the operands of a stack map in one form, from the left, up to the first that does not fit.
 */
final class StackMapReader {
  private final MachineInstruction instruction;
  private final int end;
  private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
  private final List<Integer> arguments = new ArrayList<>();
  private final Map<Section, List<StackMapRecord>> sections = new EnumMap<>(Section.class);
  private final List<StackMap.Pair> pairs = new ArrayList<>();
  private int recordStart;

  private StackMapReader(MachineInstruction instruction) {
    this.instruction = instruction;
    int last = instruction.explicitCount();
    while (last > 0 && describesCall(instruction.operands().get(last - 1))) {
      last--;
    }
    this.end = last;
  }

  static StackMap read(MachineInstruction instruction, Form form) {
    StackMapReader reader = new StackMapReader(instruction);
    Fault fault = reader.readAll(form);
    if (fault == null && form == Form.OLD_STATEPOINT) {
      fault = reader.splitOffOldAllocas();
    }
    return new StackMap(
        instruction,
        form,
        reader.fields,
        reader.arguments,
        reader.sections,
        reader.pairs,
        reader.end,
        fault);
  }

  private static boolean describesCall(MachineOperand operand) {
    return operand.isRegisterMask()
        || (operand instanceof MachineOperand.Built built
            && built.kind() == MachineOperand.Built.Kind.LIVE_OUT);
  }

  private @Nullable Fault readAll(Form form) {
    StackMapPlace place = StackMapPlace.start(form);
    for (int index = instruction.defCount(); index < end; index++) {
      StackMapPlace next = place.after(instruction.operands().get(index));
      if (next == null) {
        return misfit(place, index);
      }
      note(place, index);
      place = next;
    }
    if (place.isEnd()) {
      return null;
    }
    String missing = place.part() == Part.RECORD ? place.recordName() : place.name();
    return new Fault(
        Fault.Kind.TRUNCATED, end - 1, "expected " + missing + " next, but the operands end here");
  }

  private void note(StackMapPlace place, int index) {
    switch (place.part()) {
      case VALUE, TARGET -> fields.put(place.field(), index);
      case ARGUMENT -> arguments.add(index);
      case PAIR_DERIVED -> pairs.add(new StackMap.Pair(index - 1, index));
      case RECORD -> {
        recordStart = index;
        if (instruction.operand(index) instanceof MachineOperand.Register) {
          endRecord(place.section());
        }
      }
      case CONSTANT, OFFSET -> endRecord(place.section());
      default -> {}
    }
  }

  private void endRecord(Section section) {
    StackMapRecord.Kind kind =
        instruction.operand(recordStart) instanceof MachineOperand.Immediate tag
            ? Objects.requireNonNull(StackMapRecord.Kind.ofTag(tag.value()))
            : StackMapRecord.Kind.REGISTER;
    sections
        .computeIfAbsent(section, key -> new ArrayList<>())
        .add(new StackMapRecord(kind, recordStart));
  }

  private Fault misfit(StackMapPlace place, int index) {
    MachineOperand operand = instruction.operands().get(index);
    boolean isNumber = operand instanceof MachineOperand.Immediate;
    String expected =
        switch (place.part()) {
          case END -> "the register mask after the gc map";
          case TAG -> "the tag 2 before the " + place.field().title();
          case RECORD ->
              place.recordName()
                  + " to be a register, or to start with the tag 0 (address), 1 (spill) or 2 (constant)";
          case BASE -> place.name() + " to be a stack slot or a register";
          case SIZE -> place.name() + (isNumber ? " to be at least 1 byte" : " to be an immediate");
          default -> place.name() + (isNumber ? " to be 0 or more" : " to be an immediate");
        };
    String found =
        place.part() == Part.END
            ? Wording.count(end - index, "more operand")
            : operand instanceof MachineOperand.Immediate number
                ? Long.toString(number.value())
                : OperandKinds.describe(operand);
    return new Fault(kindAt(place, isNumber), index, "expected " + expected + ", found " + found);
  }

  private static Fault.Kind kindAt(StackMapPlace place, boolean isNumber) {
    if (place.part() == Part.VALUE) {
      boolean isTagged = place.layout().get(place.step()).first() == Part.TAG;
      return isNumber
          ? Fault.Kind.COUNT
          : isTagged ? Fault.Kind.CONSTANT_VALUE : Fault.Kind.META_OPERAND;
    }
    return place.part() == Part.TAG
        ? Fault.Kind.CONSTANT_TAG
        : place.part() == Part.END ? Fault.Kind.SURPLUS : Fault.Kind.RECORD;
  }

  /**
   * Nothing marks where the pairs end and the allocas begin; addresses at the end are the best
   * guess.
   */
  private @Nullable Fault splitOffOldAllocas() {
    List<StackMapRecord> records = sections.getOrDefault(Section.GC_POINTERS, List.of());
    int pointers = records.size();
    while (pointers > 0 && records.get(pointers - 1).kind() == StackMapRecord.Kind.DIRECT) {
      pointers--;
    }
    pointers += pointers % 2;
    if (pointers > records.size()) {
      return new Fault(
          Fault.Kind.TRUNCATED, end - 1, "expected a derived pointer after the last base");
    }
    sections.put(Section.GC_POINTERS, records.subList(0, pointers));
    sections.put(Section.ALLOCAS, records.subList(pointers, records.size()));
    return null;
  }
}
