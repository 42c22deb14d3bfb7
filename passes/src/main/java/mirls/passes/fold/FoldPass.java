package mirls.passes.fold;

import java.util.List;
import mirls.grammar.text.Edit;
import mirls.passes.check.Pass;
import mirls.passes.check.PassRefusal;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.scope.MirScope;

/** The whole pass, for the first of a function's CPUs. */
final class FoldPass implements Pass<MirScope> {
  @Override
  public String name() {
    return "si-fold-operands";
  }

  @Override
  public List<Edit> run(MirScope scope) {
    List<Gpu> gpus = Gpu.among(scope.subtargets());
    if (gpus.isEmpty()) {
      String found =
          scope.subtargets().stream().findFirst().map(it -> it.target().name()).orElse("unknown");
      throw new PassRefusal(name() + " is a pass of AMDGPU (amdgcn), and the target is " + found);
    }
    return Folding.of(Draft.of(scope), gpus.get(0)).edits();
  }
}
