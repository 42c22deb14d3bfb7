package mirls.passes.roles;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Wording;
import mirls.passes.roles.StackMap.Fault;
import mirls.passes.roles.StackMap.Field;
import mirls.passes.roles.StackMap.Form;
import mirls.passes.roles.StackMap.Section;
import org.jspecify.annotations.Nullable;

/**
 * Reads the operands of a stack map in one form, from the left, up to the first that does not fit.
 */
final class StackMapReader {
  private final MachineInstruction instruction;
  private final Form form;
  private final int end;
  private final int supposedIndex;
  private final long supposedValue;

  private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
  private final List<Integer> arguments = new ArrayList<>();
  private final Map<Section, List<StackMapRecord>> sections = new EnumMap<>(Section.class);
  private final List<StackMap.Pair> pairs = new ArrayList<>();
  private int next;
  private @Nullable Fault fault;

  private StackMapReader(
      MachineInstruction instruction, Form form, int supposedIndex, long supposedValue) {
    this.instruction = instruction;
    this.form = form;
    this.supposedIndex = supposedIndex;
    this.supposedValue = supposedValue;
    int last = instruction.explicitCount();
    while (last > 0 && describesCall(instruction.operands().get(last - 1))) {
      last--;
    }
    this.end = last;
    this.next = instruction.defCount();
  }

  static StackMap read(MachineInstruction instruction, Form form) {
    return supposing(instruction, form, -1, 0);
  }

  /** Reads as if the operand at an index were this immediate. */
  static StackMap supposing(MachineInstruction instruction, Form form, int index, long value) {
    StackMapReader reader = new StackMapReader(instruction, form, index, value);
    reader.readAll();
    return new StackMap(
        instruction,
        form,
        reader.fields,
        reader.arguments,
        reader.sections,
        reader.pairs,
        reader.end,
        reader.fault);
  }

  private static boolean describesCall(MachineOperand operand) {
    return operand.isRegisterMask()
        || (operand instanceof MachineOperand.Built built
            && built.kind() == MachineOperand.Built.Kind.LIVE_OUT);
  }

  // Each step does nothing once there is a fault.
  private void readAll() {
    bare(Field.ID);
    bare(Field.BYTES);
    if (form == Form.STACKMAP) {
      remainingRecords(Section.LIVE);
    } else if (form == Form.PATCHPOINT) {
      target();
      long count = bare(Field.ARGUMENT_COUNT);
      bare(Field.CONVENTION);
      arguments(count);
      remainingRecords(Section.LIVE);
    } else {
      long count = bare(Field.ARGUMENT_COUNT);
      target();
      arguments(count);
      tagged(Field.CONVENTION);
      tagged(Field.FLAGS);
      countedRecords(Section.DEOPT);
      if (form == Form.STATEPOINT) {
        gcSections();
      } else {
        oldGcRecords();
      }
    }
  }

  private void gcSections() {
    countedRecords(Section.GC_POINTERS);
    countedRecords(Section.ALLOCAS);
    long count = count(tagged(Field.MAP_COUNT), Field.MAP_COUNT);
    for (long i = 0; i < count && fault == null; i++) {
      int base = next;
      immediate("the base of gc map entry " + i, Fault.Kind.RECORD);
      immediate("the derived pointer of gc map entry " + i, Fault.Kind.RECORD);
      if (fault == null) {
        pairs.add(new StackMap.Pair(base, base + 1));
      }
    }
    if (fault == null && next < end) {
      fail(
          Fault.Kind.SURPLUS,
          next,
          "expected the register mask after the gc map, found "
              + Wording.count(end - next, "more operand"));
    }
  }

  /**
   * Nothing marks where the pairs end and the allocas begin; addresses at the end are the best
   * guess.
   */
  private void oldGcRecords() {
    List<StackMapRecord> records = remainingRecords(Section.GC_POINTERS);
    int pointers = records.size();
    while (pointers > 0 && records.get(pointers - 1).kind() == StackMapRecord.Kind.DIRECT) {
      pointers--;
    }
    pointers += pointers % 2;
    if (pointers > records.size()) {
      fail(Fault.Kind.TRUNCATED, end - 1, "expected a derived pointer after the last base");
    } else if (fault == null) {
      sections.put(Section.GC_POINTERS, records.subList(0, pointers));
      sections.put(Section.ALLOCAS, records.subList(pointers, records.size()));
    }
  }

  private long bare(Field field) {
    int index = next;
    long value = immediate("the " + field.title(), Fault.Kind.META_OPERAND);
    if (fault == null) {
      fields.put(field, index);
    }
    return value;
  }

  private void target() {
    if (has("the call target")) {
      fields.put(Field.TARGET, next++);
    }
  }

  private void arguments(long announced) {
    long count = count(announced, Field.ARGUMENT_COUNT);
    for (long i = 0; i < count && has("call argument " + i); i++) {
      arguments.add(next++);
    }
  }

  private long tagged(Field field) {
    if (!has("the " + field.title())) {
      return 0;
    }
    if (!isImmediate(next) || valueAt(next) != StackMaps.CONSTANT_TAG) {
      fail(
          Fault.Kind.CONSTANT_TAG,
          next,
          "expected the tag 2 before the " + field.title() + ", found " + describe(next));
      return 0;
    }
    int index = ++next;
    long value = immediate("the " + field.title(), Fault.Kind.CONSTANT_VALUE);
    if (fault == null) {
      fields.put(field, index);
    }
    return value;
  }

  private long count(long value, Field field) {
    if (value < 0) {
      fail(
          Fault.Kind.COUNT,
          fields.getOrDefault(field, next),
          "expected a " + field.title() + " of 0 or more, found " + value);
    }
    return value;
  }

  private void countedRecords(Section section) {
    long count = count(tagged(section.count()), section.count());
    List<StackMapRecord> records = new ArrayList<>();
    sections.put(section, records);
    while (records.size() < count && has(section.noun() + " " + records.size())) {
      record(section, records);
    }
  }

  private List<StackMapRecord> remainingRecords(Section section) {
    List<StackMapRecord> records = new ArrayList<>();
    sections.put(section, records);
    while (fault == null && next < end) {
      record(section, records);
    }
    return records;
  }

  private void record(Section section, List<StackMapRecord> records) {
    String name = section.noun() + " " + records.size();
    int first = next++;
    StackMapRecord.Kind kind = null;
    if (isImmediate(first)) {
      kind = StackMapRecord.Kind.ofTag(valueAt(first));
    } else if (instruction.operand(first) instanceof MachineOperand.Register) {
      kind = StackMapRecord.Kind.REGISTER;
    }
    if (kind == null) {
      fail(
          Fault.Kind.RECORD,
          first,
          "expected "
              + name
              + " to be a register, or to start with the tag 0 (address), 1 (spill) or 2 (constant), found "
              + describe(first));
      return;
    }
    if (kind == StackMapRecord.Kind.CONSTANT) {
      immediate("the constant of " + name, Fault.Kind.RECORD);
    } else if (kind != StackMapRecord.Kind.REGISTER) {
      if (kind == StackMapRecord.Kind.INDIRECT
          && immediate("the size of " + name, Fault.Kind.RECORD) <= 0) {
        fail(
            Fault.Kind.RECORD, next - 1, "expected the size of " + name + " to be at least 1 byte");
      }
      base(name);
      immediate("the offset of " + name, Fault.Kind.RECORD);
    }
    if (fault == null) {
      records.add(new StackMapRecord(kind, first));
    }
  }

  private void base(String record) {
    if (!has("the base of " + record)) {
      return;
    }
    MachineOperand base = instruction.operand(next);
    boolean isFrameIndex = base instanceof MachineOperand.Slot slot && slot.isFrameIndex();
    if (next == supposedIndex || !(isFrameIndex || base instanceof MachineOperand.Register)) {
      fail(
          Fault.Kind.RECORD,
          next,
          "expected the base of "
              + record
              + " to be a stack slot or a register, found "
              + describe(next));
    }
    next++;
  }

  private long immediate(String what, Fault.Kind otherwise) {
    if (!has(what)) {
      return 0;
    }
    if (!isImmediate(next)) {
      fail(otherwise, next, "expected " + what + " to be an immediate, found " + describe(next));
      return 0;
    }
    return valueAt(next++);
  }

  private boolean has(String what) {
    if (next >= end) {
      fail(Fault.Kind.TRUNCATED, end - 1, "expected " + what + " next, but the operands end here");
    }
    return fault == null;
  }

  private boolean isImmediate(int index) {
    return index == supposedIndex || instruction.operand(index) instanceof MachineOperand.Immediate;
  }

  private long valueAt(int index) {
    return index != supposedIndex
            && instruction.operand(index) instanceof MachineOperand.Immediate it
        ? it.value()
        : supposedValue;
  }

  private String describe(int index) {
    return isImmediate(index)
        ? Long.toString(valueAt(index))
        : OperandKinds.describe(instruction.operands().get(index));
  }

  private void fail(Fault.Kind kind, int index, String message) {
    if (fault == null) {
      fault = new Fault(kind, index, message, OptionalLong.empty());
    }
  }
}
