package mirls.server.lsp;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import mirls.grammar.text.Diagnostic;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.Verdict;
import mirls.server.toolchain.Verifier;
import mirls.server.workspace.Snapshot;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * Has the user's LLVM verify a document when it is saved, and keeps the verdict until the next
 * time.
 */
final class SaveChecks {
  private final Session session;
  private final Map<String, CompletableFuture<Optional<Verdict>>> running =
      new ConcurrentHashMap<>();
  private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();
  private final AtomicReference<String> lastFailure = new AtomicReference<>("");

  SaveChecks(Session session) {
    this.session = session;
  }

  void saved(String uri) {
    Toolchain toolchain = session.toolchain().orElse(null);
    if (toolchain == null) {
      return;
    }
    CompletableFuture<Optional<Verdict>> check =
        session
            .scheduler()
            .requestWithProcesses(
                uri,
                (snapshot, workers) -> verify(new Verifier(toolchain, workers), snapshot),
                Optional::empty);
    cancel(running.put(uri, check));
    var unused = check.whenComplete((verdict, failure) -> finished(uri, check, verdict, failure));
  }

  /** The same failure is not told again at every save. */
  private Optional<Verdict> verify(Verifier verifier, Snapshot snapshot) {
    try {
      Verdict verdict = verifier.verify(snapshot.analysis());
      lastFailure.set("");
      return Optional.of(verdict);
    } catch (ToolFailure failure) {
      String message = "Not verified with your LLVM: " + failure.getMessage();
      if (!message.equals(lastFailure.getAndSet(message))) {
        session.tell(MessageType.Warning, message);
      }
      return Optional.empty();
    }
  }

  private void finished(
      String uri,
      CompletableFuture<?> check,
      Optional<Verdict> verdict,
      @Nullable Throwable failure) {
    if (!running.remove(uri, check)) {
      return;
    }
    if (failure == null) {
      verdicts.compute(uri, (key, old) -> verdict.orElse(null));
      session.scheduler().report(uri);
    } else if (!(failure.getCause() instanceof Superseded
        || failure.getCause() instanceof CancellationException)) {
      session.failed(uri, failure);
    }
  }

  List<Diagnostic> merge(Snapshot snapshot, List<Diagnostic> ours) {
    Verdict verdict = verdicts.get(snapshot.uri());
    return verdict == null ? ours : verdict.merge(snapshot.source(), ours);
  }

  void forget(String uri) {
    cancel(running.remove(uri));
    verdicts.remove(uri);
  }

  void forgetAll() {
    running.keySet().forEach(this::forget);
    verdicts.clear();
    lastFailure.set("");
  }

  private static void cancel(@Nullable CompletableFuture<?> check) {
    if (check != null) {
      check.cancel(false);
    }
  }
}
