package mirls.passes.verify.mir.backend;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;
import org.jspecify.annotations.Nullable;

/** Which of AMDGPU's register files an operand is in. */
record GpuRegisters(MirScope scope) {
  private static final Pattern SCALAR = Pattern.compile("\\$(sgpr|ttmp|vcc|exec|m0|flat_scr).*");
  private static final Pattern NUMBERED = Pattern.compile("\\$[va]gpr(\\d+).*");

  boolean isScalar(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.SGPR))
            : SCALAR.matcher(it.name()).matches());
  }

  boolean isAccumulator(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.AGPR))
            : it.name().startsWith("$agpr"));
  }

  boolean isVgpr(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        && (it.isVirtual()
            ? holds(it, Set.of(RegisterClass.Holding.VGPR))
            : it.name().startsWith("$vgpr"));
  }

  /** Whether it may start at an odd register: one of 32 bits may lie anywhere. */
  boolean mayBeOdd(MachineOperand.Register register, Subtarget subtarget) {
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
