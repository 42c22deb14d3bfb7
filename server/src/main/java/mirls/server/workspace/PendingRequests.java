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

  /** Waits only for those that are pending now, so a stream of them cannot starve a check. */
  void await() {
    try {
      for (CountDownLatch done : Set.copyOf(open)) {
        if (!done.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
          return;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
