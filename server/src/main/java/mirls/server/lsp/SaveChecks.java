package mirls.server.lsp;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Report;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.Verdict;
import mirls.server.toolchain.Verifier;
import mirls.server.workspace.Snapshot;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * Has the user's LLVM verify a document when it is saved or the user asks, and keeps the verdict
 * until the next time.
 */
final class SaveChecks {
  static final String COMMAND = "mirls.verify";

  enum State {
    /** There is no LLVM to ask, or the text holds nothing that it could read. */
    OFF,
    UNVERIFIED,
    RUNNING,
    ACCEPTED,
    REJECTED,
    /** The verdict is about an earlier text. */
    EDITED,
    FAILED
  }

  /** It has a verdict or a failure. */
  private record Outcome(Optional<Verdict> verdict, String failure) {}

  private static final Outcome NONE = new Outcome(Optional.empty(), "");

  private final Session session;
  private final Map<String, CompletableFuture<Outcome>> running = new ConcurrentHashMap<>();
  private final Map<String, Outcome> outcomes = new ConcurrentHashMap<>();
  private final AtomicReference<String> lastFailure = new AtomicReference<>("");

  SaveChecks(Session session) {
    this.session = session;
  }

  /** False if there is no LLVM to do it. */
  boolean start(String uri) {
    Toolchain toolchain = session.toolchain().orElse(null);
    if (toolchain == null) {
      return false;
    }
    CompletableFuture<Outcome> check =
        session
            .scheduler()
            .requestWithProcesses(
                uri, (snapshot, workers) -> verify(toolchain, snapshot, workers), () -> NONE);
    cancel(running.put(uri, check));
    var unused = check.whenComplete((outcome, failure) -> finished(uri, check, outcome, failure));
    return true;
  }

  /** The same failure is not told again at every save. */
  private Outcome verify(Toolchain toolchain, Snapshot snapshot, Workers workers) {
    try {
      Verdict verdict = new Verifier(toolchain, workers).verify(snapshot.analysis());
      lastFailure.set("");
      Report ours =
          Objects.requireNonNullElseGet(
              snapshot.report(),
              () ->
                  snapshot
                      .analysis()
                      .check(Report.NONE, workers, e -> session.failed(snapshot.uri(), e)));
      return new Outcome(Optional.of(verdict.knowing(ours.diagnostics())), "");
    } catch (ToolFailure failure) {
      String message = "Not verified with your LLVM: " + failure.getMessage();
      if (!message.equals(lastFailure.getAndSet(message))) {
        session.tell(MessageType.Warning, message);
      }
      return new Outcome(Optional.empty(), message);
    }
  }

  private void finished(
      String uri, CompletableFuture<?> check, Outcome outcome, @Nullable Throwable failure) {
    if (!running.remove(uri, check)) {
      return;
    }
    if (failure == null) {
      boolean isFirst = !outcome.equals(NONE) && outcomes.put(uri, outcome) == null;
      session.scheduler().report(uri);
      if (isFirst) {
        session.refreshLenses();
      }
    } else if (!(failure.getCause() instanceof Superseded
        || failure.getCause() instanceof CancellationException)) {
      session.failed(uri, failure);
    }
  }

  State stateOf(Snapshot snapshot) {
    if (session.toolchain().isEmpty()
        || snapshot.analysis().file().dump().isPresent()
        || snapshot.analysis().file().modules().isEmpty()) {
      return State.OFF;
    }
    if (running.containsKey(snapshot.uri())) {
      return State.RUNNING;
    }
    Verdict verdict = verdictOf(snapshot.uri()).orElse(null);
    if (verdict == null) {
      return failureOf(snapshot.uri()).isEmpty() ? State.UNVERIFIED : State.FAILED;
    }
    if (!verdict.isAbout(snapshot.source())) {
      return State.EDITED;
    }
    return verdict.rejects() ? State.REJECTED : State.ACCEPTED;
  }

  /** Empty unless the last attempt failed. */
  String failureOf(String uri) {
    return outcomes.getOrDefault(uri, NONE).failure();
  }

  /** With all that the user's LLVM has said: its verdict, and the failures of a test. */
  List<Diagnostic> merge(Snapshot snapshot, List<Diagnostic> ours) {
    return Stream.concat(judged(snapshot, ours).stream(), session.testMarks().of(snapshot).stream())
        .toList();
  }

  private List<Diagnostic> judged(Snapshot snapshot, List<Diagnostic> ours) {
    Outcome outcome = outcomes.getOrDefault(snapshot.uri(), NONE);
    Verdict verdict = outcome.verdict().orElse(null);
    if (verdict == null) {
      return ours;
    }
    // Other tables or another version change our findings in the very text that was verified.
    if (verdict.isAbout(snapshot.source())) {
      outcomes.replace(
          snapshot.uri(), outcome, new Outcome(Optional.of(verdict.knowing(ours)), ""));
    }
    return verdict.merge(snapshot.source(), ours);
  }

  /** For each finding of ours, what the user's LLVM leaves of it. */
  Function<Diagnostic, Optional<Diagnostic>> remains(Snapshot snapshot) {
    return verdictOf(snapshot.uri())
        .map(verdict -> verdict.remains(snapshot.source()))
        .orElse(Optional::of);
  }

  private Optional<Verdict> verdictOf(String uri) {
    return outcomes.getOrDefault(uri, NONE).verdict();
  }

  void forget(String uri) {
    cancel(running.remove(uri));
    outcomes.remove(uri);
    session.testMarks().forget(uri);
  }

  void forgetAll() {
    running.keySet().forEach(this::forget);
    outcomes.clear();
    lastFailure.set("");
  }

  private static void cancel(@Nullable CompletableFuture<?> check) {
    if (check != null) {
      check.cancel(false);
    }
  }
}
