package mirls.server.toolchain;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The processes that mirls has started. When it ends they end, and no further one starts. */
final class Running {
  private static final Set<Process> PROCESSES = new HashSet<>();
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

  static synchronized Process start(Starter starter) throws IOException {
    checkNotEnding();
    Process process = starter.start();
    PROCESSES.add(process);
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
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    PROCESSES.remove(process);
  }

  private static synchronized void endAll() {
    isEnding = true;
    List.copyOf(PROCESSES).forEach(Running::end);
  }
}
