package mirls.passes.flow;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/** Which physical registers of a function lie outside the tracking of liveness. */
public final class Reservations {
  private final Set<PhysicalRegister> reserved = new HashSet<>();
  private final Set<PhysicalRegister> doubtful = new HashSet<>();

  Reservations(MirScope scope, Collection<PhysicalRegister> named, List<PhysicalRegister> saved) {
    BitSet renamable = new BitSet();
    BitSet framePointers = new BitSet();
    for (MachineSite site : MirFlow.of(scope).sites()) {
      for (MachineOperand operand : site.instruction().operands()) {
        if (operand instanceof MachineOperand.Register it
            && it.isPhysical()
            && it.has(RegisterFlag.RENAMABLE)) {
          scope.target().register(it.name()).ifPresent(found -> renamable.or(found.units()));
        }
      }
      framePointerSetBy(scope, site).ifPresent(it -> framePointers.or(it.units()));
    }
    for (PhysicalRegister register : named) {

      BitSet units = register.units();
      boolean isSaved = saved.stream().anyMatch(register::overlaps);
      if (scope.subtargets().stream()
              .anyMatch(it -> it.mayReserve(register) || it.mayReserveOnRequest(register))
          && !units.intersects(renamable)) {
        boolean isSure =
            units.intersects(framePointers) || (register.isAlwaysReserved() && !isSaved);
        (isSure ? reserved : doubtful).add(register);
      }
    }
  }

  public boolean isReserved(PhysicalRegister register) {
    return reserved.contains(register);
  }

  /** Also where the text leaves it open. LLVM never marks a reserved register {@code renamable}. */
  public boolean mayBeReserved(PhysicalRegister register) {
    return reserved.contains(register) || doubtful.contains(register);
  }

  /**
   * A prologue that derives a register from the stack pointer does so because the IR asks for a
   * frame pointer. Without that IR, LLVM may see no reason to reserve it.
   */
  private static Optional<PhysicalRegister> framePointerSetBy(MirScope scope, MachineSite site) {
    MachineInstruction instruction = site.instruction();
    if (!instruction.has("frame-setup")
        || instruction.defCount() != 1
        || !instruction.memoryOperands().isEmpty()
        || !(scope.isListing() || scope.irFunction().isPresent())) {
      return Optional.empty();
    }
    List<PhysicalRegister> registers =
        instruction.operands().subList(0, instruction.explicitCount()).stream()
            .flatMap(
                it ->
                    it instanceof MachineOperand.Register register && register.isPhysical()
                        ? scope.target().register(register.name()).stream()
                        : Stream.empty())
            .toList();
    return registers.size() == 2 && registers.get(1).isAlwaysReserved()
        ? Optional.of(registers.get(0))
        : Optional.empty();
  }
}
