package mirls.server.workspace;

import java.util.concurrent.Executor;

/**
 * Gives the memory of closed documents back to the system, which an idle Java never does. The
 * collection stops all threads, so it waits until the user has paused.
 */
final class MemoryRelease {
  /** In characters. Less frees too little. */
  private static final int WORTH_COLLECTING = 1 << 20;

  private final Executor later;
  private final Runnable collect;
  private long closedLength;
  private boolean isWaiting;
  private boolean wasBusy;

  MemoryRelease(Executor later, Runnable collect) {
    this.later = later;
    this.collect = collect;
  }

  /** The young generation is sized by the old one, so it shrinks one collection later. */
  static void shrinkHeap() {
    System.gc();
    System.gc();
  }

  synchronized void closed(int length) {
    closedLength += length;
    if (closedLength >= WORTH_COLLECTING && !isWaiting) {
      waitForAPause();
    }
  }

  synchronized void putOff() {
    wasBusy = true;
  }

  private synchronized void waitForAPause() {
    isWaiting = true;
    wasBusy = false;
    later.execute(this::collectUnlessBusy);
  }

  private synchronized void collectUnlessBusy() {
    if (wasBusy) {
      waitForAPause();
    } else {
      isWaiting = false;
      closedLength = 0;
      collect.run();
    }
  }
}
