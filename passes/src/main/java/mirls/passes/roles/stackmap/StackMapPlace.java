package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Form;
import mirls.passes.roles.stackmap.StackMap.Section;
import org.jspecify.annotations.Nullable;

/**
 * A place in the layout of a stack map: what the next operand must be. As it is a value, reading
 * can go on from any operand, with that operand as it is or as it might have been meant.
 *
 * @param step among those of the layout
 * @param item how many arguments, records or pairs of this step came before
 * @param count what the last count said
 */
record StackMapPlace(List<Step> layout, int step, Part part, int item, long count) {
  enum Part {
    /** The 2 before a field. */
    TAG,
    VALUE,
    TARGET,
    ARGUMENT,
    /** A register, or the tag of a longer record. */
    RECORD,
    CONSTANT,
    SIZE,
    BASE,
    OFFSET,
    PAIR_BASE,
    PAIR_DERIVED,
    END
  }

  /** A field, or a list. A list with a field is counted by it, and any other runs to the end. */
  record Step(Part first, @Nullable Field field, @Nullable Section section) {
    boolean isCountedList() {
      return field != null
          && (first == Part.ARGUMENT || first == Part.RECORD || first == Part.PAIR_BASE);
    }
  }

  private static final Step ARGUMENTS = new Step(Part.ARGUMENT, Field.ARGUMENT_COUNT, null);
  private static final Step TARGET = new Step(Part.TARGET, Field.TARGET, null);

  static StackMapPlace start(Form form) {
    List<Step> layout = new ArrayList<>(List.of(bare(Field.ID), bare(Field.BYTES)));
    if (form == Form.PATCHPOINT) {
      layout.addAll(List.of(TARGET, bare(Field.ARGUMENT_COUNT), bare(Field.CONVENTION), ARGUMENTS));
    } else if (form != Form.STACKMAP) {
      layout.addAll(List.of(bare(Field.ARGUMENT_COUNT), TARGET, ARGUMENTS));
      layout.addAll(List.of(tagged(Field.CONVENTION), tagged(Field.FLAGS)));
      layout.addAll(counted(Section.DEOPT));
    }
    if (form == Form.STATEPOINT) {
      layout.addAll(counted(Section.GC_POINTERS));
      layout.addAll(counted(Section.ALLOCAS));
      layout.add(tagged(Field.MAP_COUNT));
      layout.add(new Step(Part.PAIR_BASE, Field.MAP_COUNT, null));
      layout.add(new Step(Part.END, null, null));
    } else {
      Section rest = form == Form.OLD_STATEPOINT ? Section.GC_POINTERS : Section.LIVE;
      layout.add(new Step(Part.RECORD, null, rest));
    }
    return new StackMapPlace(layout, 0, Part.VALUE, 0, 0);
  }

  private static Step bare(Field field) {
    return new Step(Part.VALUE, field, null);
  }

  private static Step tagged(Field field) {
    return new Step(Part.TAG, field, null);
  }

  private static List<Step> counted(Section section) {
    return List.of(tagged(section.count()), new Step(Part.RECORD, section.count(), section));
  }

  /** The place after this operand, or null if it does not fit here. */
  @Nullable StackMapPlace after(MachineOperand operand) {
    if (operand instanceof MachineOperand.Immediate immediate) {
      return after(immediate.value());
    }
    boolean isRegister = operand instanceof MachineOperand.Register;
    return switch (part) {
      case TARGET -> nextStep(count);
      case ARGUMENT -> nextItem();
      case RECORD -> isRegister ? nextItem() : null;
      case BASE ->
          isRegister || (operand instanceof MachineOperand.Slot slot && slot.isFrameIndex())
              ? at(Part.OFFSET)
              : null;
      default -> null;
    };
  }

  @Nullable StackMapPlace after(long number) {
    return switch (part) {
      case TAG -> number == StackMaps.CONSTANT_TAG ? at(Part.VALUE) : null;
      case VALUE -> !isCount() ? nextStep(count) : number >= 0 ? nextStep(number) : null;
      case TARGET -> nextStep(count);
      case RECORD -> afterRecordTag(StackMapRecord.Kind.ofTag(number));
      case SIZE -> number > 0 ? at(Part.BASE) : null;
      case PAIR_BASE -> at(Part.PAIR_DERIVED);
      case ARGUMENT, CONSTANT, OFFSET, PAIR_DERIVED -> nextItem();
      case BASE, END -> null;
    };
  }

  private @Nullable StackMapPlace afterRecordTag(StackMapRecord.@Nullable Kind kind) {
    return kind == null
        ? null
        : at(
            kind == StackMapRecord.Kind.CONSTANT
                ? Part.CONSTANT
                : kind == StackMapRecord.Kind.DIRECT ? Part.BASE : Part.SIZE);
  }

  /** Whether the operands may end here. */
  boolean isEnd() {
    return part == Part.END || (part == Part.RECORD && layout.get(step).field == null);
  }

  /** False if that many operands, from this one on, cannot be the rest. */
  boolean mayEndAfter(int operands) {
    return part != Part.PAIR_BASE || (operands % 2 == 0 && count - item == operands / 2);
  }

  boolean isCount() {
    return part == Part.VALUE && field().isCount();
  }

  /** Whether a counted list could stop here, if its count said so. */
  boolean isBetweenItems() {
    return layout.get(step).isCountedList() && part == layout.get(step).first;
  }

  /** The place after the list that this one is in. */
  StackMapPlace afterList() {
    return nextStep(0);
  }

  Field field() {
    return Objects.requireNonNull(layout.get(step).field);
  }

  Section section() {
    return Objects.requireNonNull(layout.get(step).section);
  }

  /** Such as "the offset of gc pointer 1". */
  String name() {
    return switch (part) {
      case TAG -> "the tag before the " + field().title();
      case VALUE, TARGET -> "the " + field().title();
      case ARGUMENT -> "call argument " + item;
      case RECORD -> "the tag of " + recordName();
      case CONSTANT -> "the constant of " + recordName();
      case SIZE -> "the size of " + recordName();
      case BASE -> "the base of " + recordName();
      case OFFSET -> "the offset of " + recordName();
      case PAIR_BASE -> "the base of gc map entry " + item;
      case PAIR_DERIVED -> "the derived pointer of gc map entry " + item;
      case END -> "the register mask";
    };
  }

  String recordName() {
    return section().noun() + " " + item;
  }

  private StackMapPlace at(Part next) {
    return new StackMapPlace(layout, step, next, item, count);
  }

  private StackMapPlace nextItem() {
    Step list = layout.get(step);
    return list.isCountedList() && item + 1 == count
        ? afterList()
        : new StackMapPlace(layout, step, list.first, item + 1, count);
  }

  private StackMapPlace nextStep(long announced) {
    int next = layout.get(step + 1).isCountedList() && announced == 0 ? step + 2 : step + 1;
    return new StackMapPlace(layout, next, layout.get(next).first, 0, announced);
  }
}
