package mirls.server.toolchain;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** The processes that mirls has started. When it ends they end, and no further one starts. */
final class Running {
  private static final Map<Process, Duration> GRACES = new HashMap<>();
  private static boolean isEnding;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Running::endAll));
    } catch (IllegalStateException alreadyEnding) {
      isEnding = true;
    }
  }

  interface Starter {
    Process start() throws IOException;
  }

  private Running() {}

  static synchronized Process start(Starter starter, Duration grace) throws IOException {
    checkNotEnding();
    Process process = starter.start();
    GRACES.put(process, grace);
    return process;
  }

  /** The status of a process that was ended with mirls says nothing about its work. */
  static synchronized void checkNotEnding() {
    if (isEnding) {
      throw new CancellationException();
    }
  }

  /** A program may be a wrapper script, so what it started goes too. */
  static synchronized void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      Duration grace = GRACES.getOrDefault(process, Duration.ZERO);
      if (!grace.isZero()) {
        process.destroy();
        process.onExit().completeOnTimeout(process, grace.toMillis(), TimeUnit.MILLISECONDS).join();
      }
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    GRACES.remove(process);
  }

  private static synchronized void endAll() {
    isEnding = true;
    List.copyOf(GRACES.keySet()).forEach(Running::end);
  }
}
