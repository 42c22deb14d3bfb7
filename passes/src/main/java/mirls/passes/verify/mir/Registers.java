package mirls.passes.verify.mir;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;

/** Facts about physical registers that are too slow to work out at each use. */
final class Registers {
  private static final Map<PhysicalRegister, List<PhysicalRegister>> WITH_PARTS =
      new ConcurrentHashMap<>();
  private static final Map<PhysicalRegister, List<RegisterClass>> CLASSES =
      new ConcurrentHashMap<>();

  private Registers() {}

  /** The register first, then its subregisters. */
  static List<PhysicalRegister> withParts(PhysicalRegister register) {
    return WITH_PARTS.computeIfAbsent(
        register, it -> Stream.concat(Stream.of(it), it.subRegisters().values().stream()).toList());
  }

  static List<RegisterClass> classesOf(MirScope scope, String name) {
    return scope
        .target()
        .register(name)
        .map(it -> CLASSES.computeIfAbsent(it, PhysicalRegister::classes))
        .orElse(List.of());
  }
}
