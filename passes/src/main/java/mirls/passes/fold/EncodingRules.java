package mirls.passes.fold;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.legality.Violation;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Subtarget;
import org.jspecify.annotations.Nullable;

/**
 * Marks an operand that breaks the limits on literals or on the constant bus.
 *
 * <pre>
 * wrong on gfx900: V_ADD3_U32_e64 1234, %0, %1
 * right:           V_ADD3_U32_e64 64, %0, %1
 * </pre>
 */
final class EncodingRules {
  /** Without a known CPU, only what these all reject is wrong. The laxest is asked first. */
  private static final List<String> GENERATIONS = List.of("gfx1250", "gfx1030", "gfx900", "gfx600");

  private static final int LARGEST_INLINE = 64;

  private EncodingRules() {}

  static void check(MirScope scope, MachineSite site, Subtarget subtarget, Findings findings) {
    if (!Gpu.isOne(subtarget) || isFree(scope, site) || scope.escapesVerifier()) {
      return;
    }
    Violation violation = underAll(Draft.alone(scope, site), judges(new Gpu(subtarget)));
    if (violation != null) {
      findings.error(violation.operand().span(), violation.code(), violation.message());
    }
  }

  /** Most instructions read only VGPRs and small integers, and need no draft. */
  private static boolean isFree(MirScope scope, MachineSite site) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (!isFree(scope, operand)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isFree(MirScope scope, MachineOperand operand) {
    if (!(operand instanceof MachineOperand.Register register)) {
      return operand instanceof MachineOperand.Immediate it
          && it.value() >= 0
          && it.value() <= LARGEST_INLINE;
    }
    return register.isDef()
        || (register.isVirtual()
            ? Classes.isVgpr(RegisterKinds.of(scope).kindOf(register.name()).registerClass())
            : register.isImplicit() || register.name().startsWith("$vgpr"));
  }

  private static List<Gpu> judges(Gpu gpu) {
    return gpu.subtarget().hasKnownCpu()
        ? List.of(gpu)
        : GENERATIONS.stream().map(gpu::withCpu).toList();
  }

  private static @Nullable Violation underAll(Inst inst, List<Gpu> judges) {
    Violation first = Violation.in(inst, judges.get(0)).orElse(null);
    return first != null
            && judges.stream().skip(1).allMatch(gpu -> Violation.in(inst, gpu).isPresent())
        ? first
        : null;
  }
}
