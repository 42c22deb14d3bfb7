package mirls.passes.fold;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.fold.rewrite.Journal;
import mirls.passes.scope.MirScope;

/**
 * Hints at each instruction from which a fold starts, and warns where LLVM folds wrongly.
 *
 * <pre>
 * before: %0 = S_MOV_B32 64;  %2 = V_ADD_F32_e32 %0, %1
 * after:  %2 = V_ADD_F32_e32 64, %1
 * </pre>
 */
final class FoldHints {
  /** Hover tells of the folds beyond these, and the whole-function action makes them. */
  private static final int MOST_HINTS = 200;

  private FoldHints() {}

  static void report(MirScope scope, Findings findings) {
    Forecast forecast = Forecast.of(scope);
    warn(scope, findings);
    SortedMap<Integer, Map<Gpu, Journal.Step>> byPosition = new TreeMap<>();
    for (Folding run : forecast.runs()) {
      run.journal().steps().stream()
          .filter(step -> !step.subject().isAdded())
          .limit(MOST_HINTS)
          .forEach(
              step ->
                  byPosition
                      .computeIfAbsent(step.subject().site().position(), unused -> new HashMap<>())
                      .putIfAbsent(run.gpu(), step));
    }
    byPosition.values().forEach(steps -> hint(scope, steps, findings));
  }

  private static void hint(MirScope scope, Map<Gpu, Journal.Step> steps, Findings findings) {
    Forecast forecast = Forecast.of(scope);
    Folding first =
        forecast.runs().stream()
            .filter(run -> steps.containsKey(run.gpu()))
            .findFirst()
            .orElseThrow();
    Journal.Step step = Objects.requireNonNull(steps.get(first.gpu()));
    List<String> messages =
        forecast.perCpu(
            run -> Optional.ofNullable(steps.get(run.gpu())).map(Journal.Step::summary));
    Code code = step.effects().get(0).topic().code();
    findings.add(
        Diagnostic.hint(step.subject().site().opcodeSpan(), code, String.join("; ", messages)),
        new Fix(
            "Fold this " + step.subject().site().opcode() + forecast.qualifier(first),
            () -> FoldOne.edits(scope, first, step)));
  }

  private static void warn(MirScope scope, Findings findings) {
    Set<Span> warned = new HashSet<>();
    for (Folding run : Forecast.of(scope).runs()) {
      for (Journal.Miscompile wrong : run.journal().miscompiles()) {
        Span span = wrong.inst().site().opcodeSpan();
        if (warned.add(span)) {
          findings.add(
              Diagnostic.warning(span, Code.FOLD_LLVM_MISCOMPILE, wrong.words()),
              rightFold(scope, run, wrong));
        }
      }
    }
  }

  /** Once the right result is written out, LLVM has nothing left to get wrong. */
  private static List<Fix> rightFold(MirScope scope, Folding run, Journal.Miscompile wrong) {
    if (wrong.step() < 0) {
      return List.of();
    }
    return List.of(
        new Fix(
            "Fold it to the right result",
            () -> FoldOne.edits(scope, run, run.journal().steps().get(wrong.step()))));
  }
}
