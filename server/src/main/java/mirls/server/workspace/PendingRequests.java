package mirls.server.workspace;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The requests about a document that have no answer yet, to which a long check gives way. */
final class PendingRequests {
  private static final long LONGEST_WAIT_SECONDS = 2;

  /** An editor sends its next request when it has the answer to the last. */
  private static final long LULL_MILLIS = 60;

  private final Set<CountDownLatch> open = ConcurrentHashMap.newKeySet();

  void add(CompletableFuture<?> answer) {
    CountDownLatch done = new CountDownLatch(1);
    open.add(done);
    var unused =
        answer.whenComplete(
            (result, failure) -> {
              open.remove(done);
              done.countDown();
            });
  }

  /** Waits for a lull, but not so long that a stream of requests could starve a check. */
  void await() {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(LONGEST_WAIT_SECONDS);
    try {
      while (!open.isEmpty() && System.nanoTime() < deadline) {
        for (CountDownLatch done : Set.copyOf(open)) {
          if (!done.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            return;
          }
        }
        TimeUnit.MILLISECONDS.sleep(LULL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
