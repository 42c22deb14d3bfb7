package mirls.server.workspace;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import mirls.grammar.text.Workers;

/**
 * The threads that help with large jobs. Nothing ever queues here: a caller does its own work and
 * is joined by whichever cores are idle, so jobs may nest and a request never waits for a thread.
 */
public final class WorkerPool {
  private final Executor threads = Executors.newCachedThreadPool(Threads.named("worker"));
  private final AtomicInteger idleCores;
  private final int cores;

  public WorkerPool(int cores) {
    this.cores = cores;
    this.idleCores = new AtomicInteger(cores - 1);
  }

  public static WorkerPool ofAllCores() {
    return new WorkerPool(Runtime.getRuntime().availableProcessors());
  }

  public Workers workers() {
    return workers(() -> false);
  }

  /** Workers that give up, between two items, once they are cancelled. */
  public Workers workers(BooleanSupplier cancelled) {
    return workers(cancelled, () -> {});
  }

  Workers workers(BooleanSupplier cancelled, Runnable wait) {
    return new Workers() {
      @Override
      public void giveWay() {
        wait.run();
        checkCancelled();
      }

      @Override
      public <T, R> List<R> map(List<T> items, Function<T, R> job) {
        checkCancelled();
        return items.size() < 2
            ? Workers.INLINE.map(items, job)
            : new Batches<>(items, job, this, WorkerPool.this).run();
      }

      @Override
      public void checkCancelled() {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
      }
    };
  }

  int cores() {
    return cores;
  }

  /** Starts a task if a core is idle, and else drops it. */
  void offer(Runnable task) {
    if (idleCores.get() > 0 && idleCores.getAndUpdate(idle -> idle > 0 ? idle - 1 : idle) > 0) {
      threads.execute(
          () -> {
            try {
              task.run();
            } finally {
              idleCores.incrementAndGet();
            }
          });
    }
  }

  /** Waits, and lends the caller's core to others meanwhile. */
  void await(CountDownLatch latch) {
    if (latch.getCount() == 0) {
      return;
    }
    idleCores.incrementAndGet();
    try {
      latch.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      idleCores.decrementAndGet();
    }
  }
}
