package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Inst;

/** What a sweep did and did not do, in words. */
public final class Journal {
  /** The kinds of rewrite, with the codes of their hints. */
  public enum Topic {
    OPERAND(Code.FOLD_OPERAND),
    SIMPLIFY(Code.FOLD_SIMPLIFY),
    MODIFIER(Code.FOLD_MODIFIER),
    AGPR(Code.FOLD_AGPR),
    UNUSED(Code.FOLD_UNUSED);

    private final Code code;

    Topic(Code code) {
      this.code = code;
    }

    public Code code() {
      return code;
    }
  }

  /** One change to one instruction. */
  public record Effect(Topic topic, Inst changed, String words) {}

  /** All that came of visiting one instruction. */
  public record Step(Inst subject, List<Effect> effects) {
    /** The first effect, and how many other instructions take the same move's value. */
    public String summary() {
      Effect first = effects.get(0);
      long others =
          effects.stream()
              .filter(it -> it.topic == Topic.OPERAND && !it.changed.isErased())
              .map(Effect::changed)
              .filter(it -> !it.equals(first.changed))
              .distinct()
              .count();
      return others == 0
          ? first.words
          : first.words + ", and into " + Wording.count(others, "other instruction");
    }
  }

  /**
   * A place where LLVM gives a wrong result, and the sweep does not.
   *
   * @param step the index of the step that folds it rightly, or -1 if it is right to leave it
   */
  public record Miscompile(Inst inst, String words, int step) {}

  private final List<Step> steps = new ArrayList<>();
  private final Map<Inst, String> reasons = new HashMap<>();
  private final Map<Arg, String> verdicts = new HashMap<>();
  private final Map<Arg, String> refusals = new HashMap<>();
  private final Map<Inst, String> obstacles = new HashMap<>();
  private final Set<Miscompile> miscompiles = new LinkedHashSet<>();
  private List<Effect> effects = new ArrayList<>();

  void changed(Topic topic, Inst inst, String words) {
    effects.add(new Effect(topic, inst, words));
    reasons.merge(
        inst,
        words,
        (earlier, later) -> earlier.endsWith(later) ? earlier : earlier + "; " + later);
  }

  /** An operand took the value that its register held. */
  void folded(Arg arg, String words) {
    settled(arg, words);
    changed(Topic.OPERAND, arg.owner(), words);
  }

  /** Says what became of an operand, where the change is told by itself. */
  void settled(Arg arg, String words) {
    refusals.remove(arg);
    verdicts.put(arg, words);
  }

  void refused(Arg arg, String why) {
    refusals.put(arg, why);
  }

  /** The instruction looks like the pattern of a rewrite, but something stands in the way. */
  void blocked(Inst inst, String why) {
    obstacles.put(inst, why);
  }

  /** LLVM folds what has to stay. */
  void llvmOverreaches(Inst inst, String words) {
    miscompiles.add(new Miscompile(inst, words, -1));
  }

  /** LLVM gets wrong the fold that the current step makes. */
  void llvmErrs(Inst inst, String words) {
    miscompiles.add(new Miscompile(inst, words, steps.size()));
  }

  int pendingEffects() {
    return effects.size();
  }

  void endStep(Inst subject) {
    if (!effects.isEmpty()) {
      steps.add(new Step(subject, effects));
      effects = new ArrayList<>();
    }
  }

  public List<Step> steps() {
    return steps;
  }

  /** Why an instruction changed. */
  public Optional<String> reason(Inst inst) {
    return Optional.ofNullable(reasons.get(inst));
  }

  /** What became of an operand that could fold, or why nothing did. */
  public Optional<String> verdict(Arg arg) {
    return Optional.ofNullable(verdicts.get(arg))
        .or(() -> refusal(arg).map(why -> "does not fold: " + why));
  }

  public Optional<String> refusal(Arg arg) {
    return Optional.ofNullable(refusals.get(arg));
  }

  public Optional<String> obstacle(Inst inst) {
    return Optional.ofNullable(obstacles.get(inst));
  }

  public Collection<Miscompile> miscompiles() {
    return miscompiles;
  }
}
