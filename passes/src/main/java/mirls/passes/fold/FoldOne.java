package mirls.passes.fold;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.text.Edit;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.fold.rewrite.Journal;

/** The edits of one step of a sweep, with the earlier steps that it cannot do without. */
final class FoldOne {
  private FoldOne() {}

  static List<Edit> edits(Folding whole, Journal.Step step) {
    Folding alone = replay(whole, Set.of(position(step)));
    boolean suffices =
        alone.journal().steps().stream().anyMatch(it -> folds(it).equals(folds(step)));
    return (suffices ? alone : replay(whole, withForerunners(whole, step))).edits();
  }

  private static Folding replay(Folding whole, Set<Integer> positions) {
    return Folding.of(
        whole.draft().scope(), whole.gpu(), inst -> positions.contains(inst.site().position()));
  }

  private static int position(Journal.Step step) {
    return step.subject().site().position();
  }

  private static List<String> folds(Journal.Step step) {
    return step.effects().stream()
        .filter(it -> it.topic() != Journal.Topic.UNUSED)
        .map(Journal.Effect::words)
        .toList();
  }

  /** The step, and all before it that changed an instruction which a chosen one works on. */
  private static Set<Integer> withForerunners(Folding whole, Journal.Step last) {
    List<Journal.Step> steps = whole.journal().steps();
    Set<Integer> positions = new HashSet<>();
    Set<Inst> involved = new HashSet<>(List.of(last.subject()));
    for (int index = steps.indexOf(last); index >= 0; index--) {
      Journal.Step step = steps.get(index);
      List<Inst> changed = step.effects().stream().map(Journal.Effect::changed).toList();
      if (positions.isEmpty() || changed.stream().anyMatch(involved::contains)) {
        positions.add(position(step));
        involved.add(step.subject());
        involved.addAll(changed);
      }
    }
    return positions;
  }
}
