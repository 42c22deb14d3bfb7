package mirls.server.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Until it is closed, Ctrl+C and SIGTERM wait for the work to notice them and to tidy up. */
final class Interruption implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 10;

  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private volatile boolean hasCome;

  Interruption() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::come));
  }

  boolean hasCome() {
    return hasCome;
  }

  private void come() {
    hasCome = true;
    closed.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void close() {
    closed.complete(true);
  }
}
