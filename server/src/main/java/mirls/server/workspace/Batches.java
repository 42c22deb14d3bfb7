package mirls.server.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/** One parallel map. Threads claim batches, as most items take less time than a hand-over. */
final class Batches<T, R> {
  private static final int BATCHES_PER_CORE = 32;

  /** A module's functions stand together among its light metadata, and must not be one batch. */
  private static final int LARGEST_BATCH = 32;

  private final List<T> items;
  private final Function<T, R> job;
  private final Workers workers;
  private final WorkerPool pool;
  private final int batchSize;
  private final AtomicReferenceArray<List<R>> results;
  private final AtomicInteger nextBatch = new AtomicInteger();
  private final CountDownLatch unfinished;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  Batches(List<T> items, Function<T, R> job, Workers workers, WorkerPool pool) {
    this.items = items;
    this.job = job;
    this.workers = workers;
    this.pool = pool;
    this.batchSize = Math.min(LARGEST_BATCH, 1 + items.size() / (pool.cores() * BATCHES_PER_CORE));
    this.results = new AtomicReferenceArray<>((items.size() + batchSize - 1) / batchSize);
    this.unfinished = new CountDownLatch(results.length());
  }

  List<R> run() {
    work();
    pool.await(unfinished);
    if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure.get() instanceof Error error) {
      throw error;
    }
    List<R> all = new ArrayList<>(items.size());
    for (int batch = 0; batch < results.length(); batch++) {
      all.addAll(results.get(batch));
    }
    return Collections.unmodifiableList(all);
  }

  private void work() {
    for (int batch = nextBatch.getAndIncrement();
        batch < results.length();
        batch = nextBatch.getAndIncrement()) {
      try {
        if (failure.get() == null) {
          results.set(batch, map(batch));
        }
      } catch (RuntimeException | Error e) {
        failure.compareAndSet(null, e);
      } finally {
        unfinished.countDown();
      }
    }
  }

  private List<R> map(int batch) {
    if (nextBatch.get() < results.length()) {
      pool.offer(this::work);
    }
    int from = batch * batchSize;
    List<R> mapped = new ArrayList<>(batchSize);
    for (T item : items.subList(from, Math.min(items.size(), from + batchSize))) {
      workers.checkCancelled();
      mapped.add(job.apply(item));
    }
    return mapped;
  }
}
