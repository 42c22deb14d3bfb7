package mirls.server.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Holds the open documents, checks them in the background and runs requests on their snapshots.
 * Requests have threads of their own: they may wait for a parse, but never for a check or a
 * process.
 */
public final class Scheduler {
  private static final int REQUEST_THREADS = 8;
  private static final int PROCESS_THREADS = 4;
  private static final long SLOW_MILLIS = 700;
  private static final long PAUSE_MILLIS = 250;
  private static final long POLL_MILLIS = 1000;
  private static final long RELEASE_MILLIS = 5000;

  private final Map<String, CheckLoop> open = new HashMap<>();
  private final Executor checks;
  private final Executor requests;
  private final Executor processes;
  private final Executor afterAPause;
  private final Executor afterAWhile;
  private final MemoryRelease memory;
  private final WorkerPool pool;
  private final Listener listener;
  private Function<String, Settings> settings = uri -> Settings.DEFAULT;
  private @Nullable ScheduledExecutorService poller;

  Scheduler(
      Executor checks,
      Executor requests,
      Executor processes,
      Executor afterAPause,
      Executor afterAWhile,
      MemoryRelease memory,
      WorkerPool pool,
      Listener listener) {
    this.memory = memory;
    this.afterAPause = afterAPause;
    this.checks = checks;
    this.requests = requests;
    this.processes = processes;
    this.afterAWhile = afterAWhile;
    this.pool = pool;
    this.listener = listener;
  }

  public static Scheduler parallel(Listener listener) {
    Executor checks = Executors.newCachedThreadPool(Threads.named("check"));
    return new Scheduler(
        checks,
        Executors.newFixedThreadPool(REQUEST_THREADS, Threads.named("request")),
        Executors.newFixedThreadPool(PROCESS_THREADS, Threads.named("process")),
        CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, checks),
        CompletableFuture.delayedExecutor(SLOW_MILLIS, TimeUnit.MILLISECONDS, checks),
        new MemoryRelease(
            CompletableFuture.delayedExecutor(RELEASE_MILLIS, TimeUnit.MILLISECONDS, checks),
            MemoryRelease::shrinkHeap),
        WorkerPool.ofAllCores(),
        listener);
  }

  /** Does everything on the calling thread, before the call returns. */
  public static Scheduler synchronous(Listener listener) {
    return new Scheduler(
        Runnable::run,
        Runnable::run,
        Runnable::run,
        Runnable::run,
        Runnable::run,
        new MemoryRelease(Runnable::run, () -> {}),
        new WorkerPool(1),
        listener);
  }

  public synchronized void open(String uri, int version, String text) {
    close(uri);
    CheckLoop loop =
        new CheckLoop(
            new Document(uri, version, text, settings.apply(uri)),
            checks,
            afterAPause,
            pool,
            listener);
    open.put(uri, loop);
    memory.putOff();
    loop.wake();
    afterAWhile.execute(loop::reportIfStillOnFirstCheck);
  }

  /** Each change counts its positions in the text that the one before it left. */
  public synchronized void change(String uri, int version, List<TextChange> changes) {
    CheckLoop loop = open.get(uri);
    if (loop != null) {
      memory.putOff();
      loop.document().edit(version, changes);
      loop.wake();
    }
  }

  public synchronized void close(String uri) {
    CheckLoop loop = open.remove(uri);
    if (loop != null) {
      loop.document().close();
      listener.closed(uri);
      memory.closed(loop.document().newest().source().length());
    }
  }

  /** The listener hears of a document's diagnostics once more. */
  public synchronized void report(String uri) {
    CheckLoop loop = open.get(uri);
    if (loop != null) {
      loop.wake();
    }
  }

  /** Repeats a look at the disk every second until the end. Only the first call counts. */
  public synchronized void poll(Runnable look) {
    if (poller == null) {
      poller = Executors.newSingleThreadScheduledExecutor(Threads.named("poll"));
      var unused =
          poller.scheduleWithFixedDelay(look, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  /** Ends all work, without a word to the listener. */
  public synchronized void stop() {
    open.values().forEach(loop -> loop.document().close());
    open.clear();
    if (poller != null) {
      poller.shutdown();
    }
  }

  /** Each document gets the settings for its URI, and is reported on again. */
  public synchronized void configure(Function<String, Settings> byUri) {
    settings = byUri;
    open.forEach(
        (uri, loop) -> {
          loop.document().configure(byUri.apply(uri));
          loop.wake();
        });
  }

  /** The same for only those documents whose settings have changed; true if there were any. */
  public synchronized boolean reconsider() {
    boolean changed = false;
    for (CheckLoop loop : open.values()) {
      Settings now = settings.apply(loop.document().uri());
      if (!now.equals(loop.document().newest().settings())) {
        loop.document().configure(now);
        loop.wake();
        changed = true;
      }
    }
    return changed;
  }

  /** For a process that is about no document. */
  public Executor processes() {
    return processes;
  }

  /**
   * Asks about a document as it is now. Cancelling the future cancels the work; it fails with
   * {@link Superseded} if this version is edited before it has been parsed.
   */
  public <R> CompletableFuture<R> request(
      String uri, BiFunction<Snapshot, Workers, R> question, Supplier<R> ifNotOpen) {
    return ask(requests, uri, question, ifNotOpen);
  }

  /** The same for a question that may wait for a process, and so must not hold up the others. */
  public <R> CompletableFuture<R> requestWithProcesses(
      String uri, BiFunction<Snapshot, Workers, R> question, Supplier<R> ifNotOpen) {
    BiFunction<Snapshot, Workers, R> ifStillWanted =
        (snapshot, workers) -> {
          workers.checkCancelled();
          return question.apply(snapshot, workers);
        };
    return ask(processes, uri, ifStillWanted, ifNotOpen);
  }

  private synchronized <R> CompletableFuture<R> ask(
      Executor threads,
      String uri,
      BiFunction<Snapshot, Workers, R> question,
      Supplier<R> ifNotOpen) {
    CompletableFuture<R> answer = new CompletableFuture<>();
    CheckLoop loop = open.get(uri);
    if (loop == null) {
      return answer.completeAsync(ifNotOpen, Runnable::run);
    }
    loop.requests().add(answer);
    Document document = loop.document();
    Document.Revision revision = document.newest();
    Workers workers = pool.workers(() -> answer.isDone() || document.isClosed());
    return answer.completeAsync(
        () -> question.apply(document.snapshot(revision, pool), workers), threads);
  }
}
