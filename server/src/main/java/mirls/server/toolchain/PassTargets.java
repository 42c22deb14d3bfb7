package mirls.server.toolchain;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.PassRun;

/** Tells the user which targets a pass ran for. */
final class PassTargets {
  private PassTargets() {}

  static List<String> labels(Stream<Subtarget> subtargets) {
    return subtargets.map(Subtarget::label).distinct().toList();
  }

  /** What LLVM compiles a module's functions for, whether or not mirls knows the target. */
  static List<String> labels(ModuleInput input, Workers workers) {
    List<String> known =
        labels(
            functions(input.analysis(), input.module().range(), workers)
                .flatMap(scope -> scope.subtargets().stream().limit(1)));
    TargetSpec spec = input.targets(workers).get(0);
    return known.isEmpty()
        ? Stream.of(spec.cpu(), spec.triple()).filter(name -> !name.isEmpty()).limit(1).toList()
        : known;
  }

  /** A note, if the RUN lines offer more than the one target that a pass's name stands for. */
  static List<String> choiceAmongSeveral(Analysis analysis, Workers workers) {
    return functions(analysis, new Span(0, analysis.file().source().length()), workers)
        .map(scope -> labels(scope.subtargets().stream()))
        .filter(labels -> labels.size() > 1)
        .limit(1)
        .map(
            labels ->
                "the RUN lines name "
                    + PassRun.listed(labels, ", ")
                    + ", and the first that suits the pass was used; a line's link, or RUN:LINE, runs that line")
        .toList();
  }

  /** Where mirls's own passes may have taken the target for another than LLVM would. */
  static List<String> doubts(List<Subtarget> subtargets) {
    return subtargets.stream()
        .filter(it -> !it.cpu().isEmpty() && !it.hasKnownCpu())
        .map(
            it ->
                it.tables()
                    + " has no CPU "
                    + Wording.quote(it.cpu())
                    + ", so its features are missing")
        .distinct()
        .toList();
  }

  private static Stream<Scope> functions(Analysis analysis, Span range, Workers workers) {
    return analysis
        .scopes(range, workers)
        .filter(scope -> !(scope instanceof IrScope ir) || ir.signature() != null);
  }
}
