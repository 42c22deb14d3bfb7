package mirls.passes.driver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.Reads;
import mirls.passes.scope.Scope;

/** Checks one version of one unit. */
public final class Driver<S extends Scope> {
  private final Placed<?> unit;
  private final Supplier<S> scopes;
  private final S scope;
  private final Rules<S> rules;
  private final Anatomy anatomy;
  private final Lazy<Walk<S>> walk = new Lazy<>();
  private final Consumer<RuntimeException> log;
  private BitSet settledStatements = new BitSet(0);
  private boolean settledHeader;

  /** The scopes must share their memo. */
  public Driver(
      Rules<S> rules, Placed<?> unit, Supplier<S> scopes, Consumer<RuntimeException> log) {
    this.unit = unit;
    this.scopes = scopes;
    this.scope = scopes.get();
    this.rules = rules;
    this.anatomy = rules.anatomy(scope);
    this.log = log;
  }

  /**
   * Skips what is still settled of an earlier version, all of whose look-ups have the same answers.
   */
  public void resume(Settled earlier) {
    anatomy
        .editSince(earlier.unit())
        .ifPresent(
            edit -> {
              // A header may name blocks.
              settledHeader = earlier.header() && !edit.changesGraph(anatomy);
              settledStatements = edit.carry(earlier.statements());
              walk().unsettle(settledStatements, edit.statements());
            });
  }

  /** Moves an earlier version's diagnostics along. Absent unless only the statements differ. */
  public Optional<List<Diagnostic>> carry(Node earlier, List<Diagnostic> diagnostics) {
    return anatomy
        .editSince(earlier)
        .map(edit -> diagnostics.stream().flatMap(it -> edit.carry(it).stream()).toList());
  }

  public Optional<Excerpt> excerptSince(Baseline baseline) {
    return baseline.excerptOf(unit.node(), anatomy);
  }

  /** For the driver of an excerpt. Absent if only the whole function can tell what is wrong. */
  public Optional<List<Finding>> faultsOf(Excerpt excerpt, Workers workers) {
    settledHeader = true;
    settledStatements.set(0, anatomy.body().size());
    settledStatements.andNot(excerpt.toCheck());
    Walk<S> ready = walk();
    int reads = scope.bodyReads();
    RuleRun<S> run = new RuleRun<>(scope, log);
    walkStatements(run);
    if (scope.bodyReads() != reads) {
      return Optional.empty();
    }
    S shared = scopes.get();
    boolean isEnough =
        workers.map(ready.wholeFunction(), job -> run(shared, job)).stream()
            .allMatch(List::isEmpty);
    return isEnough ? Optional.of(Blame.settle(scope, run.found())) : Optional.empty();
  }

  /** Whether this version can be a baseline, given the faults that were just found in it. */
  public boolean isSpotless(List<Finding> faults) {
    return faults.isEmpty()
        && settledHeader
        && settledStatements.nextClearBit(0) >= anatomy.body().size()
        && anatomy.allowsExcerpts();
  }

  /** What is wrong, found on this thread. */
  public List<Finding> faults() {
    RuleRun<S> run = new RuleRun<>(scope, log);
    walkStatements(run);
    walk().wholeFunction().forEach(job -> job.accept(run));
    return Blame.settle(scope, run.found());
  }

  /** The same, from jobs that run side by side. */
  public List<Finding> faults(Workers workers) {
    // The walk counts the reads of its scope, so the other jobs have one of their own.
    S shared = scopes.get();
    List<Supplier<List<Finding>>> jobs = new ArrayList<>();
    jobs.add(() -> run(scope, this::walkStatements));
    walk().wholeFunction().forEach(job -> jobs.add(() -> run(shared, job)));
    return Blame.settle(
        scope, workers.map(jobs, Supplier::get).stream().flatMap(List::stream).toList());
  }

  /** What the passes would do. */
  public List<Finding> advice() {
    return run(scope, walk()::advice);
  }

  /** What is settled, once the faults have been found. */
  public Settled settled() {
    return new Settled(unit.node(), settledHeader, settledStatements);
  }

  /** For a version whose excerpt was spotless. */
  public Settled allSettled() {
    return Settled.all(unit.node(), anatomy.body().size());
  }

  public Reads reads() {
    return scope.reads();
  }

  private List<Finding> run(S on, Consumer<RuleRun<S>> job) {
    RuleRun<S> run = new RuleRun<>(on, log);
    job.accept(run);
    return run.found();
  }

  private Walk<S> walk() {
    return walk.get(this, it -> it.rules.walk(it.scope));
  }

  private void walkStatements(RuleRun<S> run) {
    Walk<S> ready = walk();
    if (!settledHeader) {
      int before = run.activity();
      ready.header(run);
      settledHeader = run.activity() == before;
    }
    Layout<? extends Node> body = anatomy.body();
    for (int index = settledStatements.nextClearBit(0);
        index < body.size();
        index = settledStatements.nextClearBit(index + 1)) {
      scope.checkCancelled();
      int before = run.activity();
      for (Node statement : body.piece(index).nodes()) {
        ready.statement(new Placed<>(unit.origin() + body.offset(index), statement), run);
      }
      settledStatements.set(index, run.activity() == before);
    }
  }
}
