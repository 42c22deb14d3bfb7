package mirls.passes.driver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.check.LazyFixes;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** Applies rules on one thread, and keeps what they find. */
final class RuleRun<S extends Scope> implements Findings {
  private final S scope;
  private final Consumer<RuntimeException> log;
  private final boolean isVerified;

  /** A listing of what GlobalISel gave up on is left in any state. */
  private final boolean isAbandoned;

  private final List<Finding> found = new ArrayList<>(0);
  private final List<Integer> failedRanks = new ArrayList<>(0);
  private Stage stage = Stage.PARSER;
  private boolean variesByRelease;
  private int rank;

  RuleRun(S scope, Consumer<RuntimeException> log) {
    this.scope = scope;
    this.log = log;
    this.isAbandoned = scope instanceof MirScope mir && mir.isListing() && mir.is("failedISel");
    this.isVerified = !(scope instanceof MirScope mir && mir.escapesVerifier());
  }

  S scope() {
    return scope;
  }

  List<Finding> found() {
    return found;
  }

  /** Grows whenever a rule does something that keeps its subject from being settled. */
  int activity() {
    return found.size() + failedRanks.size() + scope.bodyReads() + scope.blames();
  }

  <T> void apply(List<Rule<S, T>> rules, T subject) {
    for (int index = 0; index < rules.size(); index++) {
      apply(rules.get(index), subject);
    }
  }

  /** A rule that fails is logged once, and costs only its findings on that subject. */
  <T> void apply(Rule<S, T> rule, T subject) {
    if (isAbandoned || (!isVerified && rule.stage() == Stage.VERIFIER)) {
      return;
    }
    stage = rule.stage();
    rank = rule.rank();
    variesByRelease = rule.variesByRelease();
    try {
      rule.check().check(scope, subject, this);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException failure) {
      if (!failedRanks.contains(rank)) {
        log.accept(failure);
      }
      failedRanks.add(rank);
    }
  }

  <T> void applyToEach(Rule<S, T> rule, Collection<T> subjects) {
    scope.checkCancelled();
    for (T subject : subjects) {
      apply(rule, subject);
    }
  }

  @Override
  public void add(Diagnostic diagnostic, List<Fix> fixes) {
    Diagnostic weighed =
        variesByRelease
            ? scope.yardstick().weighAsRule(diagnostic)
            : scope.yardstick().weigh(diagnostic);
    // What may be no fault at all is not for an editor to mend unasked.
    List<Fix> offered =
        weighed.isDoubt()
            ? new LazyFixes(
                () -> fixes.stream().map(fix -> new Fix(fix.title(), fix.edits())).toList())
            : fixes;
    found.add(new Finding(weighed, offered, stage, rank));
  }
}
