package mirls.passes.flow;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.machine.Move;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;
import org.jspecify.annotations.Nullable;

/** Which of AMDGPU's register files an operand is in. */
public record GpuRegisters(MirScope scope) {
  private static final Pattern SCALAR = Pattern.compile("\\$(sgpr|ttmp|vcc|exec|m0|flat_scr).*");
  private static final Pattern NUMBERED = Pattern.compile("\\$[va]gpr(\\d+).*");

  /** The source of a COPY from a vector register to an SGPR; empty for any other instruction. */
  public Optional<MachineOperand> vectorCopiedToScalar(MachineSite site) {
    return site.opcode().equals("COPY")
        ? Move.of(site.instruction().operands())
            .filter(it -> isScalar(it.destination()))
            .map(Move::source)
            .filter(it -> isVgpr(it) || isAccumulator(it))
        : Optional.empty();
  }

  public boolean isScalar(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.SGPR))
            : SCALAR.matcher(it.name()).matches());
  }

  private boolean isAccumulator(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.AGPR))
            : it.name().startsWith("$agpr"));
  }

  private boolean isVgpr(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.VGPR))
            : it.name().startsWith("$vgpr"));
  }

  /** Whether it may start at an odd register: one of 32 bits may lie anywhere. */
  public boolean mayBeOdd(MachineOperand.Register register, Subtarget subtarget) {
    if (!register.isVirtual()) {
      Matcher name = NUMBERED.matcher(register.name());
      return name.matches()
          && scope.target().register(register.name()).isPresent()
          && Integer.parseInt(name.group(1)) % 2 != 0;
    }
    RegisterClass own = classOf(register);
    int offset =
        Optional.ofNullable(register.subRegister())
            .flatMap(it -> scope.target().subRegisterIndex(it.text()))
            .map(it -> it.extent().offset())
            .orElse(0);
    return own != null && (subtarget.sizeOf(own).bits() <= Integer.SIZE || offset % Long.SIZE != 0);
  }

  private boolean holds(MachineOperand.Register register, Set<RegisterClass.Holding> kinds) {
    RegisterClass own = classOf(register);
    return own != null && own.holdsExactly(kinds);
  }

  private @Nullable RegisterClass classOf(MachineOperand.Register register) {
    return RegisterKinds.of(scope).kindOf(register.name()).registerClass();
  }
}
