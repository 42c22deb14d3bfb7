package mirls.server.workspace;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Report;

/** Keeps checking one document until its newest version has a report; one check at a time. */
final class CheckLoop {
  private final Document document;
  private final Executor threads;
  private final WorkerPool pool;
  private final Listener listener;
  private final AtomicInteger wakeUps = new AtomicInteger();
  private final CompletableFuture<Boolean> firstCheck = new CompletableFuture<>();
  private Report previous = Report.NONE;

  CheckLoop(Document document, Executor threads, WorkerPool pool, Listener listener) {
    this.document = document;
    this.threads = threads;
    this.pool = pool;
    this.listener = listener;
  }

  Document document() {
    return document;
  }

  void wake() {
    if (wakeUps.getAndIncrement() == 0) {
      threads.execute(this::drain);
    }
  }

  void reportIfStillOnFirstCheck() {
    if (!firstCheck.isDone()) {
      listener.slow(document.uri(), firstCheck);
    }
  }

  private void drain() {
    for (int seen = wakeUps.get(); seen > 0; seen = wakeUps.addAndGet(-seen)) {
      if (checkNewest() || document.isClosed()) {
        firstCheck.complete(true);
      }
    }
  }

  /** False if a newer version came in between. */
  private boolean checkNewest() {
    Document.Revision revision = document.newest();
    try {
      Snapshot snapshot = document.snapshot(revision, pool);
      Workers workers = pool.workers(() -> document.isStale(revision));
      Report report = snapshot.analysis().check(previous, workers, this::log);
      publish(revision, snapshot, report);
      if (report.awaitsAdvice()) {
        Report advised = snapshot.analysis().addAdvice(report, workers, this::log);
        previous = advised;
        if (!advised.diagnostics().equals(report.diagnostics())) {
          publish(revision, snapshot, advised);
        }
      }
      return true;
    } catch (CancellationException | Superseded overtaken) {
      return false;
    } catch (RuntimeException | Error failure) {
      previous = Report.NONE;
      log(failure);
      return true;
    }
  }

  private void publish(Document.Revision revision, Snapshot snapshot, Report report) {
    previous = report;
    Snapshot checked =
        new Snapshot(snapshot.uri(), snapshot.version(), snapshot.analysis(), report);
    document.publish(revision, checked, () -> listener.checked(checked, report.diagnostics()));
  }

  private void log(Throwable failure) {
    listener.failed(document.uri(), failure);
  }
}
