package mirls.server.lsp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.server.toolchain.LineMap;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.lit.TestFailure;
import mirls.server.toolchain.lit.TestResult;
import mirls.server.workspace.Snapshot;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** For editors with no view of tests: shows a run as a message, and its failures as diagnostics. */
final class TestMarks {
  private final Session session;
  private final Map<String, CompletableFuture<TestRuns.Run>> running = new ConcurrentHashMap<>();
  private final Map<String, TestRuns.Run> finished = new ConcurrentHashMap<>();

  TestMarks(Session session) {
    this.session = session;
  }

  /** Takes the place of an earlier run. Throws {@link ToolFailure} if no test may run. */
  void start(String uri) {
    CompletableFuture<TestRuns.Run> run = session.testRuns().start(uri);
    cancel(running.put(uri, run));
    session.refreshLenses();
    var unused = run.whenComplete((result, failure) -> finish(uri, run, result, failure));
  }

  /** False if it was not running. */
  boolean stop(String uri) {
    boolean wasRunning = cancel(running.remove(uri));
    session.refreshLenses();
    return wasRunning;
  }

  boolean isRunning(String uri) {
    return running.containsKey(uri);
  }

  private void finish(
      String uri, CompletableFuture<?> future, TestRuns.Run run, @Nullable Throwable failure) {
    if (!running.remove(uri, future)) {
      return;
    }
    session.refreshLenses();
    if (failure == null) {
      finished.put(uri, run);
      session.scheduler().report(uri);
      session.tell(
          run.result().status().isFailure() ? MessageType.Warning : MessageType.Info,
          summary(Locations.fileName(uri), run.result()));
    } else if (failure.getCause() instanceof ToolFailure
        || failure.getCause() instanceof Superseded) {
      session.tell(MessageType.Warning, "The test did not run: " + failure.getCause().getMessage());
    } else if (!(failure.getCause() instanceof CancellationException)) {
      session.failed(uri, failure);
    }
  }

  private static String summary(String name, TestResult result) {
    return Stream.of(
            Stream.of(result.status() + ": " + name),
            result.failures().stream().limit(1).map(TestFailure::summary),
            result.notes().stream())
        .flatMap(parts -> parts)
        .collect(Collectors.joining("; "));
  }

  /** A failure moves with its line, and goes when that line is edited. */
  List<Diagnostic> of(Snapshot snapshot) {
    TestRuns.Run run = finished.get(snapshot.uri());
    if (run == null || run.result().failures().isEmpty()) {
      return List.of();
    }
    LineMap lines = new LineMap(run.source(), snapshot.source());
    return run.result().failures().stream()
        .flatMap(it -> lines.distanceOf(it.span()).map(it.diagnostic()::shift).stream())
        .toList();
  }

  void forget(String uri) {
    cancel(running.remove(uri));
    finished.remove(uri);
  }

  private static boolean cancel(@Nullable CompletableFuture<?> run) {
    return run != null && run.cancel(false);
  }
}
