package mirls.passes.fold;

import java.util.List;
import java.util.stream.Stream;
import mirls.passes.check.Pass;
import mirls.passes.check.PassOutcome;
import mirls.passes.check.PassRefusal;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Subtarget;

/** The whole pass, for the first of a function's CPUs. */
final class FoldPass implements Pass<MirScope> {
  @Override
  public String name() {
    return "si-fold-operands";
  }

  @Override
  public boolean fits(List<Subtarget> subtargets) {
    return subtargets.stream().anyMatch(Gpu::isAmdgpu);
  }

  @Override
  public PassOutcome run(MirScope scope) {
    List<Gpu> gpus = Gpu.among(scope.subtargets());
    if (gpus.isEmpty() && scope.subtargets().stream().anyMatch(Gpu::isAmdgpu)) {
      throw new PassRefusal(
          name()
              + " needs AMDGPU's operand names, which these tables of "
              + scope.tables()
              + " lack");
    }
    if (gpus.isEmpty()) {
      throw PassRefusal.ofTarget(name() + " is a pass of AMDGPU (amdgcn)", scope);
    }
    Gpu gpu = gpus.get(0);
    if (Folding.isExempt(scope)) {
      return PassOutcome.skipped(gpu.subtarget(), scope.irName() + " is skipped, as it is optnone");
    }
    Draft draft = Draft.of(scope);
    List<String> omissions = leftAlone(draft);
    return PassOutcome.of(Folding.of(draft, gpu).edits(), gpu.subtarget(), omissions);
  }

  /** What mirls does not fold into or out of, though LLVM might. */
  private static List<String> leftAlone(Draft draft) {
    Stream<String> opaque =
        draft.written().stream()
            .filter(inst -> inst.shape().equals(Shape.OPAQUE))
            .limit(1)
            .map(
                inst ->
                    "instructions that are bundled, unknown or malformed, such as "
                        + inst.site().opcode());
    Stream<String> redefined =
        draft
            .redefined()
            .limit(1)
            .map(reg -> "registers that are defined twice or in parts, such as " + reg);
    return Stream.concat(opaque, redefined)
        .map(what -> "in " + draft.scope().irName() + ", mirls does not fold " + what)
        .toList();
  }
}
