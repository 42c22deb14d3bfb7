package mirls.passes.verify.mir.backend;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.GpuRegisters;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.SsaForm;
import mirls.passes.scope.MirScope;

/**
 * Marks a COPY from a vector register to an SGPR once the function has left SSA form.
 *
 * <pre>
 * before: $sgpr0 = COPY $vgpr0
 * after:  $sgpr0 = V_READFIRSTLANE_B32 $vgpr0, implicit $exec
 * </pre>
 */
public final class VectorToScalarCopies {
  private VectorToScalarCopies() {}

  /** Where the function says what form it has. */
  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (isGpu(scope) && SsaForm.isDenied(scope)) {
      checkCopy(scope, site, findings);
    }
  }

  /** Where only its definitions tell. */
  public static void inFunction(MirScope scope, MirFlow flow, Findings findings) {
    if (isGpu(scope) && SsaForm.isUnstated(scope) && SsaForm.isLeft(scope)) {
      flow.sites().forEach(site -> checkCopy(scope, site, findings));
    }
  }

  private static boolean isGpu(MirScope scope) {
    return scope.target().name().equals("AMDGPU");
  }

  private static void checkCopy(MirScope scope, MachineSite site, Findings findings) {
    new GpuRegisters(scope)
        .vectorCopiedToScalar(site)
        .ifPresent(
            source ->
                findings.error(
                    site.span(source),
                    Code.MIR_REGISTER_CLASS,
                    "outside SSA form, no COPY leads from a vector register to an SGPR: expected V_READFIRSTLANE_B32"));
  }
}
