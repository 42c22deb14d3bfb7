package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import mirls.grammar.text.Diagnostic;
import mirls.server.workspace.Listener;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Passes on to the client what the scheduler finds. */
final class Publisher implements Listener {
  private final Session session;
  private final AtomicInteger progressCount = new AtomicInteger();

  Publisher(Session session) {
    this.session = session;
  }

  @Override
  public void checked(Snapshot snapshot, List<Diagnostic> diagnostics) {
    var shown =
        shown(session, snapshot, diagnostics).stream()
            .map(found -> Convert.diagnostic(snapshot.source(), found))
            .toList();
    session
        .client()
        .publishDiagnostics(
            new PublishDiagnosticsParams(snapshot.uri(), shown, snapshot.version()));
    session.targets().tellOverriddenCpu(snapshot);
  }

  /** The findings as the user sees them, with the verdict of their LLVM and their severities. */
  static List<Diagnostic> shown(Session session, Snapshot snapshot, List<Diagnostic> diagnostics) {
    DocumentSettings settings = session.settings();
    return settings.isExcluded(snapshot.uri())
        ? List.of()
        : settings
            .reporting(snapshot.uri())
            .apply(snapshot.analysis(), session.saveChecks().merge(snapshot, diagnostics));
  }

  @Override
  public void closed(String uri) {
    session.saveChecks().forget(uri);
    session.targets().closed(uri);
    session.client().publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
  }

  @Override
  public void slow(String uri, CompletableFuture<?> over) {
    if (!session.abilities().showsProgress()) {
      return;
    }
    Either<String, Integer> token = Either.forLeft("mirls/" + progressCount.incrementAndGet());
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle("Checking " + Locations.fileName(uri));
    var unused =
        session
            .client()
            .createProgress(new WorkDoneProgressCreateParams(token))
            .thenRun(() -> send(token, begin))
            .thenCompose(begun -> over.thenRun(() -> send(token, new WorkDoneProgressEnd())));
  }

  private void send(Either<String, Integer> token, WorkDoneProgressNotification step) {
    session.client().progress(new ProgressParams(token, Either.forLeft(step)));
  }

  @Override
  public void failed(String uri, Throwable failure) {
    session.failed(uri, failure);
  }
}
