package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.passes.roles.OperandKinds;
import mirls.passes.tables.RegisterMask;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/**
 * The decoded operands of a STATEPOINT, STACKMAP or PATCHPOINT. A malformed one has the parts that
 * come before its fault.
 *
 * @param fields the index of each single operand that was reached
 * @param arguments the indices of the call arguments
 * @param end the index after the last operand that is neither the mask nor implicit
 */
public record StackMap(
    MachineInstruction instruction,
    Form form,
    Map<Field, Integer> fields,
    List<Integer> arguments,
    Map<Section, List<StackMapRecord>> sections,
    List<Pair> pairs,
    int end,
    @Nullable Fault fault) {

  public enum Form {
    STATEPOINT,
    /** Of LLVM 11 and earlier: base and derived records in turn, with no counts and no map. */
    OLD_STATEPOINT,
    STACKMAP,
    PATCHPOINT
  }

  public enum Field {
    ID("id"),
    BYTES("patch bytes"),
    ARGUMENT_COUNT("call argument count"),
    TARGET("call target"),
    CONVENTION("calling convention"),
    FLAGS("flags"),
    DEOPT_COUNT("deopt count"),
    GC_COUNT("gc pointer count"),
    ALLOCA_COUNT("gc alloca count"),
    MAP_COUNT("gc map count");

    private final String title;

    Field(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    boolean isCount() {
      return this == ARGUMENT_COUNT || compareTo(DEOPT_COUNT) >= 0;
    }
  }

  public enum Section {
    DEOPT("deopt value", Field.DEOPT_COUNT),
    GC_POINTERS("gc pointer", Field.GC_COUNT),
    ALLOCAS("gc alloca", Field.ALLOCA_COUNT),
    /** The uncounted records of a STACKMAP or PATCHPOINT. */
    LIVE("live value", null);

    private final String noun;
    private final @Nullable Field count;

    Section(String noun, @Nullable Field count) {
      this.noun = noun;
      this.count = count;
    }

    public String noun() {
      return noun;
    }

    public Field count() {
      return Objects.requireNonNull(count);
    }
  }

  /** An entry of the gc map: the indices of two operands that hold positions of gc pointers. */
  public record Pair(int base, int derived) {}

  /** What such an entry names. */
  public record GcPair(StackMapRecord base, StackMapRecord derived) {}

  /**
   * The operand that is most likely wrong.
   *
   * @param index that of the last operand if the fault is that none follows it
   * @param repairs every single change that makes the instruction sound, the likeliest first
   * @param mayBeOld whether it is sound as it stands in the layout of LLVM 11, and as likely so
   */
  public record Fault(
      Kind kind, int index, String message, List<StackMapRepair> repairs, boolean mayBeOld) {
    Fault(Kind kind, int index, String message) {
      this(kind, index, message, List.of(), false);
    }

    public enum Kind {
      META_OPERAND,
      CONSTANT_TAG,
      CONSTANT_VALUE,
      COUNT,
      RECORD,
      TRUNCATED,
      SURPLUS
    }
  }

  /** The indices of the relocated pointers, or of a patchpoint's result. */
  public List<Integer> results() {
    return IntStream.range(0, instruction.defCount()).boxed().toList();
  }

  public boolean isStatepoint() {
    return form == Form.STATEPOINT || form == Form.OLD_STATEPOINT;
  }

  String titleOf(Field field) {
    return field == Field.BYTES && form == Form.STACKMAP ? "shadow bytes" : field.title();
  }

  /** The first operand whose role a fault puts in doubt, or the end. A wrong count is a count. */
  int firstInDoubt() {
    if (fault == null || fault.kind == Fault.Kind.TRUNCATED) {
      return end;
    }
    return fault.repairs.stream()
        .mapToInt(StackMapRepair::index)
        .filter(rival -> rival < fault.index)
        .min()
        .orElse(fault.kind == Fault.Kind.COUNT ? fault.index + 1 : fault.index);
  }

  /** The index of a field's value, or -1 if decoding did not reach it. */
  public int indexOf(Field field) {
    return fields.getOrDefault(field, -1);
  }

  /** The index of the tag before a field, or -1 if it has none. */
  public int tagOf(Field field) {
    boolean tagged = isStatepoint() && field.compareTo(Field.CONVENTION) >= 0;
    return tagged && indexOf(field) > 0 ? indexOf(field) - 1 : -1;
  }

  public OptionalLong valueOf(Field field) {
    return immediateAt(indexOf(field));
  }

  public OptionalLong immediateAt(int index) {
    return instruction.operand(index) instanceof MachineOperand.Immediate immediate
        ? OptionalLong.of(immediate.value())
        : OptionalLong.empty();
  }

  public MachineOperand operand(int index) {
    return instruction.operands().get(index);
  }

  /** An operand without its flags. */
  public String nameOf(int index) {
    MachineOperand operand = operand(index).bare();
    if (operand instanceof MachineOperand.Register register) {
      Word part = register.subRegister();
      return register.name() + (part == null ? "" : "." + part.text());
    }
    if (operand instanceof MachineOperand.Symbol symbol) {
      return symbol.name();
    }
    return operand instanceof MachineOperand.Immediate immediate
        ? Long.toString(immediate.value())
        : OperandKinds.describe(operand);
  }

  public List<StackMapRecord> records(Section section) {
    return sections.getOrDefault(section, List.of());
  }

  /** The mask, if it is one that the target names. */
  public Optional<RegisterMask> mask(Target target) {
    return instruction.operands().stream()
        .flatMap(
            it ->
                it instanceof MachineOperand.Symbol symbol && it.isRegisterMask()
                    ? target.registerMask(symbol.name()).stream()
                    : Stream.empty())
        .findFirst();
  }

  /** The base and the derived pointer of each pair that names two, in either layout. */
  public List<GcPair> gcPairs() {
    List<GcPair> found = new ArrayList<>();
    List<StackMapRecord> pointers = records(Section.GC_POINTERS);
    for (int base = 0; form == Form.OLD_STATEPOINT && base + 1 < pointers.size(); base += 2) {
      found.add(new GcPair(pointers.get(base), pointers.get(base + 1)));
    }
    for (Pair pair : pairs) {
      gcPointerNamedBy(pair.base)
          .flatMap(base -> gcPointerNamedBy(pair.derived).map(it -> new GcPair(base, it)))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The indices of all operands of the gc map's entries. */
  public List<Integer> pairHalves() {
    return pairs.stream().flatMap(pair -> Stream.of(pair.base, pair.derived)).toList();
  }

  /** The gc pointer that one half of a map entry names, if there is such a one. */
  public Optional<StackMapRecord> gcPointerNamedBy(int index) {
    long position = immediateAt(index).orElse(-1);
    List<StackMapRecord> pointers = records(Section.GC_POINTERS);
    return position >= 0 && position < pointers.size()
        ? Optional.of(pointers.get((int) position))
        : Optional.empty();
  }

  /** The indices of the gc pointers that are in registers. Def K belongs to the K-th of them. */
  public List<Integer> gcRegisters() {
    return records(Section.GC_POINTERS).stream()
        .filter(pointer -> pointer.kind() == StackMapRecord.Kind.REGISTER)
        .map(StackMapRecord::first)
        .toList();
  }

  /** The same, blaming another operand. */
  StackMap withFault(Fault blamed) {
    return new StackMap(instruction, form, fields, arguments, sections, pairs, end, blamed);
  }
}
