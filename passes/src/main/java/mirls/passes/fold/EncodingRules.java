package mirls.passes.fold;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import mirls.passes.check.Findings;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.legality.Violation;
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

  private EncodingRules() {}

  static void check(Draft draft, List<Gpu> gpus, Findings findings) {
    if (draft.scope().function().is("failsVerification")) {
      return;
    }
    List<List<Gpu>> judges = gpus.stream().map(EncodingRules::judges).toList();
    for (Inst inst : draft.written()) {
      Violation first = null;
      List<String> rejecting = new ArrayList<>(0);
      for (int index = 0; index < gpus.size(); index++) {
        Violation violation = underAll(inst, judges.get(index));
        if (violation != null) {
          first = first == null ? violation : first;
          rejecting.add(gpus.get(index).name());
        }
      }
      if (first != null && rejecting.size() == gpus.size()) {
        findings.error(first.operand().span(), first.code(), first.message());
      } else if (first != null) {
        String cpus = String.join(", ", new LinkedHashSet<>(rejecting));
        findings.warning(
            first.operand().span(), first.code(), "on " + cpus + ": " + first.message());
      }
    }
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
