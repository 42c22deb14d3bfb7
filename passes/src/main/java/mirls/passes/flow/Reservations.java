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
  /** Where AMDGPU names the registers that address its frame, or hold spilled lanes. */
  private static final List<String> FRAME_KEYS =
      List.of("scratchRSrcReg", "frameOffsetReg", "stackPtrOffsetReg", "wwmReservedRegs");

  private final Set<PhysicalRegister> reserved = new HashSet<>();
  private final Set<PhysicalRegister> doubtful = new HashSet<>();

  Reservations(MirScope scope, Collection<PhysicalRegister> named, List<PhysicalRegister> saved) {
    BitSet renamable = new BitSet();
    BitSet ofFrame = new BitSet();
    for (MachineSite site : MirFlow.of(scope).sites()) {
      for (MachineOperand operand : site.instruction().operands()) {
        if (operand instanceof MachineOperand.Register it
            && it.isPhysical()
            && it.has(RegisterFlag.RENAMABLE)) {
          scope.target().register(it.name()).ifPresent(found -> renamable.or(found.units()));
        }
      }
    }
    for (MachineSite site : MirFlow.of(scope).sites()) {
      // Not every backend marks its prologue. But what an allocator has chosen is renamable.
      if (site.instruction().has("frame-setup") || !renamable.isEmpty()) {
        framePointerSetBy(scope, site).ifPresent(it -> ofFrame.or(it.units()));
      }
    }
    for (String key : FRAME_KEYS) {
      scope.function().property("machineFunctionInfo").flatMap(info -> info.get(key)).stream()
          .flatMap(value -> Stream.concat(Stream.of(value), value.items().stream()))
          .flatMap(name -> scope.target().register(name.text()).stream())
          .forEach(it -> ofFrame.or(it.units()));
    }
    ReservedRegisters known = ReservedRegisters.of(scope);
    for (PhysicalRegister register : named) {
      BitSet units = register.units();
      if ((known.isSurelyReserved(register) || known.mayBeReserved(register))
          && !RegisterUnits.includes(renamable, units)) {
        // A frame may save its frame pointer and use it as any other register.
        boolean isSure =
            RegisterUnits.includes(ofFrame, units)
                || (known.isSurelyReserved(register)
                    && saved.stream().noneMatch(register::overlaps));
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
    if (instruction.defCount() != 1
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
    return registers.size() >= 2
            && registers.stream().skip(1).allMatch(it -> it.equals(registers.get(1)))
            && mayBeStackPointer(scope, registers.get(1))
            && !isScratch(scope, registers.get(0))
        ? Optional.of(registers.get(0))
        : Optional.empty();
  }

  private static boolean mayBeStackPointer(MirScope scope, PhysicalRegister register) {
    return !register.isConstant() && ReservedRegisters.of(scope).isSurelyReserved(register);
  }

  /** A prologue may also probe the stack through a register that it need not save. */
  private static boolean isScratch(MirScope scope, PhysicalRegister register) {
    return scope
        .subtargets()
        .get(0)
        .registerPolicy()
        .calleeSaved(0)
        .map(saved -> saved.stream().noneMatch(register::overlaps))
        .orElse(!scope.isListing());
  }
}
