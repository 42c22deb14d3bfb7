package mirls.server.cli;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Tells a person at a terminal, once a check has taken a while, how far it has come. */
final class ProgressLine {
  private static final long PATIENCE_MILLIS = 700;

  private final Streams streams;
  private final int total;
  private long nextUpdate = System.currentTimeMillis() + PATIENCE_MILLIS;
  private int done;
  private int shownWidth;

  ProgressLine(Streams streams, int total) {
    this.streams = streams;
    this.total = total;
  }

  /** Waits for the next file, and keeps the line up to date meanwhile. */
  <T> T await(Future<T> file) throws InterruptedException, ExecutionException {
    while (true) {
      if (System.currentTimeMillis() >= nextUpdate) {
        show();
      }
      try {
        T result = file.get(100, TimeUnit.MILLISECONDS);
        done++;
        return result;
      } catch (TimeoutException stillRunning) {
        // Only the line needs refreshing.
      }
    }
  }

  private void show() {
    nextUpdate = System.currentTimeMillis() + 100;
    if (streams.isTerminal()) {
      String line = "checking file " + (done + 1) + " of " + total;
      streams.err().print("\r" + line);
      shownWidth = line.length();
    }
  }

  /** Makes room for other output. */
  void erase() {
    if (shownWidth > 0) {
      streams.err().print("\r" + " ".repeat(shownWidth) + "\r");
      shownWidth = 0;
    }
  }
}
