package mirls.passes.fold.gpu;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/** An opcode with the layout of its operands, worked out once. */
public final class Shape {
  /** Stands for an instruction that is unknown, malformed or bundled: nothing is done to it. */
  public static final Shape OPAQUE = new Shape(null);

  private static final Pattern WIDE_SHIFT =
      Pattern.compile("V_(LSHL|LSHR|ASHR)(REV)?_[BI]64_(e32|e64|gfx).*");

  private final @Nullable MachineOpcode opcode;
  private final List<OperandInfo> operands;
  private final List<AcceptedConstants> accepted;
  private final Map<String, Integer> indices = new HashMap<>();
  private final Set<AmdgpuOpcodes.Kind> kinds = EnumSet.noneOf(AmdgpuOpcodes.Kind.class);
  private final boolean wideShift;

  private Shape(@Nullable MachineOpcode opcode) {
    this.opcode = opcode;
    operands = opcode == null ? List.of() : opcode.operands();
    accepted = operands.stream().map(it -> AcceptedConstants.of(it.type())).toList();
    wideShift = opcode != null && WIDE_SHIFT.matcher(opcode.name()).matches();
    for (int index = 0; index < operands.size(); index++) {
      indices.putIfAbsent(operands.get(index).name(), index);
    }
    for (AmdgpuOpcodes.Kind kind : AmdgpuOpcodes.Kind.values()) {
      if (opcode != null && AmdgpuOpcodes.is(opcode, kind)) {
        kinds.add(kind);
      }
    }
  }

  /** Opaque if there is no such opcode, or the tables do not spell its operands. */
  public static Shape of(Target target, String name) {
    return target.opcode(name).filter(AmdgpuOpcodes::isSpelt).map(Shape::of).orElse(OPAQUE);
  }

  private static Shape of(MachineOpcode opcode) {
    return opcode.derived(Shape.class, Shape::new);
  }

  public Optional<MachineOpcode> opcode() {
    return Optional.ofNullable(opcode);
  }

  public boolean isOpaque() {
    return opcode == null;
  }

  public String name() {
    return opcode == null ? "" : opcode.name();
  }

  public boolean is(AmdgpuOpcodes.Kind kind) {
    return kinds.contains(kind);
  }

  public boolean is(OpcodeFlag flag) {
    return opcode != null && opcode.is(flag);
  }

  boolean isWideShift() {
    return wideShift;
  }

  public Optional<Shape> form(AmdgpuOpcodes.Form form) {
    return opcode().flatMap(it -> AmdgpuOpcodes.form(it, form)).filter(AmdgpuOpcodes::isSpelt).map(Shape::of);
  }

  public int operandCount() {
    return operands.size();
  }

  public int defCount() {
    return opcode == null ? 0 : opcode.defCount();
  }

  /** The index of the operand with a name such as {@code src0}, or -1. */
  public int indexOf(String operandName) {
    return indices.getOrDefault(operandName, -1);
  }

  public boolean has(String operandName) {
    return indices.containsKey(operandName);
  }

  /** Its name, or else its index in words. */
  public String operandName(int index) {
    boolean named = index < operands.size() && !operands.get(index).name().isEmpty();
    return named ? operands.get(index).name() : "operand " + index;
  }

  public boolean isTied(int index) {
    return index < operands.size() && operands.get(index).tiedTo() >= 0;
  }

  public AcceptedConstants accepted(int index) {
    return index >= 0 && index < accepted.size() ? accepted.get(index) : AcceptedConstants.OTHER;
  }

  @Override
  public String toString() {
    return name();
  }
}
