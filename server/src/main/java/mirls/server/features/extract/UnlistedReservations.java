package mirls.server.features.extract;

import java.util.List;
import java.util.Map;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.LiveRegisters;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/**
 * A listing does not say what its function reserves, but such a register is read without a value.
 */
final class UnlistedReservations {
  /** On PowerPC. AIX always reserves it, and elsewhere MIR has no way to say so. */
  static final String TABLE_OF_CONTENTS = "$x2";

  private static final Map<String, List<String>> FRAME_POINTERS =
      Map.of(
          "X86", List.of("$rbp"),
          "AArch64", List.of("$fp"),
          "ARM", List.of("$r7", "$r11"),
          "RISCV", List.of("$x8"),
          "LoongArch", List.of("$r22"),
          "Mips", List.of("$fp_64"),
          "PowerPC", List.of("$x31"),
          "SystemZ", List.of("$r11d"));

  private UnlistedReservations() {}

  static boolean hasFramePointer(MirScope scope) {
    return FRAME_POINTERS.getOrDefault(scope.target().name(), List.of()).stream()
        .anyMatch(
            name ->
                MirFlow.of(scope).blocks().stream()
                    .anyMatch(block -> readsUnset(scope, block, name)));
  }

  static boolean needsTableOfContents(MirScope scope, MachineBlock block) {
    return scope.target().name().equals("PowerPC")
        && scope.subtargets().stream().noneMatch(it -> it.spec().triple().contains("aix"))
        && readsUnset(scope, block, TABLE_OF_CONTENTS);
  }

  private static boolean readsUnset(MirScope scope, MachineBlock block, String name) {
    PhysicalRegister wanted = scope.target().register(name).orElse(null);
    if (wanted == null || !scope.is("tracksRegLiveness")) {
      return false;
    }
    LiveRegisters live = new LiveRegisters(scope.target(), block);
    for (MachineSite site : block.sites()) {
      for (MachineOperand operand : site.instruction().operands()) {
        if (operand instanceof MachineOperand.Register it
            && it.isRead()
            && !site.isDebug()
            && scope.target().register(it.name()).filter(wanted::contains).isPresent()
            && !live.holdsAnyPartOf(wanted)) {
          return true;
        }
      }
      live.step(List.of(site));
    }
    return false;
  }
}
