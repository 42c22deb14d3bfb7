package mirls.server.workspace;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Report;

/** Keeps checking one document until its newest version has a report; one check at a time. */
final class CheckLoop {
  private final Document document;
  private final Executor threads;
  private final Executor afterAPause;
  private final WorkerPool pool;
  private final Listener listener;
  private final PendingRequests requests = new PendingRequests();
  private final AtomicInteger wakeUps = new AtomicInteger();
  private final CompletableFuture<Boolean> firstCheck = new CompletableFuture<>();
  private volatile Report previous = Report.NONE;

  CheckLoop(
      Document document,
      Executor threads,
      Executor afterAPause,
      WorkerPool pool,
      Listener listener) {
    this.afterAPause = afterAPause;
    this.document = document;
    this.threads = threads;
    this.pool = pool;
    this.listener = listener;
  }

  Document document() {
    return document;
  }

  PendingRequests requests() {
    return requests;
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
      Workers workers = pool.workers(() -> document.isStale(revision), requests::await);
      Report report = snapshot.analysis().check(previous, workers, this::log);
      previous = report;
      publish(revision, snapshot, report, () -> true);
      if (report.awaitsAdvice()) {
        long serial = revision.serial();
        afterAPause.execute(() -> addAdvice(serial));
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

  /** No check waits for this. It is given only a number, so as to keep no stale text alive. */
  private void addAdvice(long serial) {
    Document.Revision revision = document.newest();
    Report report = previous;
    if (revision.serial() != serial || document.isStale(revision) || !report.awaitsAdvice()) {
      return;
    }
    try {
      Snapshot snapshot = document.snapshot(revision, pool);
      Report advised =
          snapshot
              .analysis()
              .addAdvice(report, pool.workers(() -> document.isStale(revision)), this::log);
      publish(
          revision,
          snapshot,
          advised,
          () -> {
            previous = advised;
            return !advised.diagnostics().equals(report.diagnostics());
          });
    } catch (CancellationException | Superseded overtaken) {
      // The newer version gets its own.
    } catch (RuntimeException | Error failure) {
      log(failure);
    }
  }

  private void publish(
      Document.Revision revision, Snapshot snapshot, Report report, BooleanSupplier isNews) {
    Snapshot checked =
        new Snapshot(snapshot.uri(), snapshot.version(), snapshot.analysis(), report);
    document.publish(
        revision,
        checked,
        () -> {
          if (isNews.getAsBoolean()) {
            listener.checked(checked, report.diagnostics());
          }
        });
  }

  private void log(Throwable failure) {
    listener.failed(document.uri(), failure);
  }
}
