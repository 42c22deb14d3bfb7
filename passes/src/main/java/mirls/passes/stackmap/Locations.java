package mirls.passes.stackmap;

import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.scope.MirScope;
import mirls.passes.stackmap.Location.Kind;
import mirls.passes.tables.DwarfRegister;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Layouts;

/** Turns the records of one function into locations. Until its frame is laid out, names stay. */
public final class Locations {
  /** A size counts in 16 bits. */
  private static final int SIZE_MASK = 0xFFFF;

  private final MirScope scope;
  private final Optional<Subtarget> subtarget;
  private final boolean isFinal;

  public Locations(MirScope scope) {
    this.scope = scope;
    this.subtarget = scope.subtargets().stream().findFirst();
    this.isFinal = Frame.isLaidOut(scope);
  }

  Location of(StackMap map, StackMapRecord record) {
    return switch (record.kind()) {
      case CONSTANT -> Location.constant(record.number(map));
      case DIRECT ->
          new Location(
              Kind.DIRECT, holder(map, record.holder()), record.number(map), pointerSize());
      case INDIRECT ->
          new Location(
              Kind.INDIRECT,
              holder(map, record.holder()),
              record.number(map),
              record.size(map) & SIZE_MASK);
      case REGISTER -> ofRegister(map, record.first());
    };
  }

  Location ofRegister(StackMap map, int index) {
    MachineOperand.Register register = (MachineOperand.Register) map.operand(index);
    return new Location(Kind.REGISTER, holder(map, index), 0, sizeOf(register));
  }

  /** False if the value is known to be no pointer and no vector of them. */
  public boolean mayHoldPointers(StackMap map, StackMapRecord record) {
    Location location = of(map, record);
    return location.kind() != Kind.CONSTANT
        && (location.size() == Location.UNKNOWN_SIZE || location.size() % pointerSize() == 0);
  }

  Optional<DwarfRegister> dwarf(String register) {
    return subtarget.flatMap(it -> it.dwarfRegister(register));
  }

  private String holder(StackMap map, int index) {
    String name = map.nameOf(index);
    return isFinal && name.startsWith("$")
        ? dwarf(name).map(it -> "R#" + it.number()).orElse(name)
        : name;
  }

  private long pointerSize() {
    return Layouts.of(scope).all().get(0).types().sizes().layout().pointerBits(0) / Byte.SIZE;
  }

  private long sizeOf(MachineOperand.Register register) {
    if (!register.isVirtual()) {
      return dwarf(register.name()).map(it -> (long) it.size()).orElse(Location.UNKNOWN_SIZE);
    }
    Word part = register.subRegister();
    return Optional.ofNullable(RegisterKinds.of(scope).kindOf(register.name()).registerClass())
        .flatMap(
            whole ->
                part == null
                    ? Optional.of(whole)
                    : scope.target().subRegisterIndex(part.text()).flatMap(whole::subRegisterClass))
        .flatMap(kind -> subtarget.map(it -> (long) it.sizeOf(kind).spillBytes()))
        .orElse(Location.UNKNOWN_SIZE);
  }
}
