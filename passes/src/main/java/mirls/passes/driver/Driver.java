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
import mirls.passes.scope.Reads;
import mirls.passes.scope.Scope;

/** Checks one version of one unit. */
public final class Driver<S extends Scope> {
  private final Placed<?> unit;
  private final Supplier<S> scopes;
  private final S scope;
  private final Walk<S> walk;
  private final Consumer<RuntimeException> log;
  private BitSet settledStatements = new BitSet(0);
  private boolean settledHeader;

  /** The scopes must share their memo. */
  public Driver(
      Rules<S> rules, Placed<?> unit, Supplier<S> scopes, Consumer<RuntimeException> log) {
    this.unit = unit;
    this.scopes = scopes;
    this.scope = scopes.get();
    this.walk = rules.walk(scope);
    this.log = log;
  }

  /**
   * Skips what is still settled of an earlier version, all of whose look-ups have the same answers.
   *
   * @return its advice, moved to where those statements are now; absent if it was of no use
   */
  public Optional<List<Diagnostic>> resume(Settled earlier, List<Diagnostic> advice) {
    BodyEdit edit = walk.editSince(earlier.unit()).orElse(null);
    if (edit == null) {
      return Optional.empty();
    }
    settledHeader = earlier.header();
    settledStatements = edit.carry(earlier.statements());
    walk.unsettle(settledStatements, edit.statements());
    return Optional.of(advice.stream().flatMap(it -> edit.carry(it).stream()).toList());
  }

  /** What is wrong, found on this thread. */
  public List<Finding> faults() {
    RuleRun<S> run = new RuleRun<>(scope, log);
    walkStatements(run);
    walk.wholeFunction().forEach(job -> job.accept(run));
    return Blame.settle(scope, run.found());
  }

  /** The same, from jobs that run side by side. */
  public List<Finding> faults(Workers workers) {
    // The walk counts the reads of its scope, so the other jobs have one of their own.
    S shared = scopes.get();
    List<Supplier<List<Finding>>> jobs = new ArrayList<>();
    jobs.add(() -> run(scope, this::walkStatements));
    walk.wholeFunction().forEach(job -> jobs.add(() -> run(shared, job)));
    return Blame.settle(
        scope, workers.map(jobs, Supplier::get).stream().flatMap(List::stream).toList());
  }

  /** What the passes would do. */
  public List<Finding> advice() {
    return run(scope, walk::advice);
  }

  /** What is settled, once the faults have been found. */
  public Settled settled() {
    return new Settled(unit.node(), settledHeader, settledStatements);
  }

  public Reads reads() {
    return scope.reads();
  }

  private List<Finding> run(S on, Consumer<RuleRun<S>> job) {
    RuleRun<S> run = new RuleRun<>(on, log);
    job.accept(run);
    return run.found();
  }

  private void walkStatements(RuleRun<S> run) {
    if (!settledHeader) {
      int before = run.activity();
      walk.header(run);
      settledHeader = run.activity() == before;
    }
    Layout<? extends Node> body = walk.body();
    for (int index = settledStatements.nextClearBit(0);
        index < body.size();
        index = settledStatements.nextClearBit(index + 1)) {
      scope.checkCancelled();
      int before = run.activity();
      for (Node statement : body.piece(index).nodes()) {
        walk.statement(new Placed<>(unit.origin() + body.offset(index), statement), run);
      }
      settledStatements.set(index, run.activity() == before);
    }
  }
}
