package mirls.passes.fold;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Edit;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.fold.rewrite.Journal;
import mirls.passes.scope.MirScope;

/** The edits of one step of a sweep, with the earlier steps that it cannot do without. */
final class FoldOne {
  private FoldOne() {}

  static List<Edit> edits(MirScope scope, Folding whole, Journal.Step step) {
    List<Journal.Step> steps = whole.journal().steps();
    List<Journal.Step> soFar = steps.subList(0, steps.indexOf(step) + 1);
    for (List<Journal.Step> chosen : List.of(List.of(step), withForerunners(soFar))) {
      Folding trial = replay(scope, whole.gpu(), chosen);
      if (trial.journal().steps().stream().anyMatch(it -> isSame(it, step))) {
        return trial.edits();
      }
    }
    return replay(scope, whole.gpu(), soFar).edits();
  }

  private static Folding replay(MirScope scope, Gpu gpu, List<Journal.Step> steps) {
    Set<Integer> positions = steps.stream().map(FoldOne::position).collect(Collectors.toSet());
    return Folding.of(Draft.of(scope), gpu, inst -> positions.contains(inst.site().position()));
  }

  private static int position(Journal.Step step) {
    return step.subject().site().position();
  }

  private static boolean isSame(Journal.Step one, Journal.Step other) {
    return position(one) == position(other) && folds(one).equals(folds(other));
  }

  private static List<String> folds(Journal.Step step) {
    return step.effects().stream()
        .filter(it -> it.topic() != Journal.Topic.UNUSED)
        .map(Journal.Effect::words)
        .toList();
  }

  /** The last step, and all before it that changed what a chosen one works on or looks at. */
  private static List<Journal.Step> withForerunners(List<Journal.Step> steps) {
    List<Journal.Step> chosen = new ArrayList<>();
    Set<Inst> involved = new HashSet<>();
    Set<Reg> read = new HashSet<>();
    for (int index = steps.size() - 1; index >= 0; index--) {
      Journal.Step step = steps.get(index);
      List<Inst> changed = step.effects().stream().map(Journal.Effect::changed).toList();
      if (chosen.isEmpty()
          || changed.stream().anyMatch(it -> involved.contains(it) || definesOneOf(it, read))) {
        chosen.add(step);
        Stream.concat(Stream.of(step.subject()), changed.stream())
            .filter(involved::add)
            .forEach(
                inst ->
                    inst.writtenArgs().forEach(arg -> arg.writtenRegister().ifPresent(read::add)));
      }
    }
    return chosen;
  }

  private static boolean definesOneOf(Inst inst, Set<Reg> registers) {
    return inst.shape().defCount() > 0 && registers.contains(inst.result());
  }
}
