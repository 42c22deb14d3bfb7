package mirls.passes.origin;

import java.util.Optional;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.mir.Yaml;
import mirls.passes.scope.MirScope;

/** Some bytes of a stack object, as a memory operand names them. The size is 0 if it is unknown. */
record Cell(MachineOperand.Slot.Kind kind, int number, long offset, long size) {
  static Optional<Cell> of(MemoryOperand access) {
    LowLevelType type = access.type();
    long bits =
        type == null || type.pointer() || type.scalable()
            ? 0
            : type.number() * Math.max(1, type.lanes());
    return access.pointer() instanceof MachineOperand.Slot slot && slot.isFrameIndex()
        ? Optional.of(new Cell(slot.kind(), slot.number(), slot.offset(), bits / Byte.SIZE))
        : Optional.empty();
  }

  boolean isIn(MachineOperand.Slot slot) {
    return kind == slot.kind() && number == slot.number();
  }

  boolean isBeside(Cell other) {
    return kind == other.kind && number == other.number;
  }

  boolean overlaps(Cell other) {
    return isBeside(other)
        && (size == 0 || other.offset < offset + size)
        && (other.size == 0 || offset < other.offset + other.size);
  }

  /** Its entry in {@code stack} or {@code fixedStack}. */
  Optional<Yaml> object(MirScope scope) {
    return scope
        .function()
        .section(kind == MachineOperand.Slot.Kind.STACK ? "stack" : "fixedStack")
        .stream()
        .filter(it -> it.text("id").equals(Integer.toString(number)))
        .findFirst();
  }

  @Override
  public String toString() {
    return kind.prefix() + number + (offset == 0 ? "" : " + " + offset);
  }
}
