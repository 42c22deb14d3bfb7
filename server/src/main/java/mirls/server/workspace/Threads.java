package mirls.server.workspace;

import java.util.concurrent.ThreadFactory;

/** Makes threads whose stacks hold the deepest nesting allowed, whatever flags Java was given. */
public final class Threads {
  private static final long STACK_BYTES = 32L << 20;

  private Threads() {}

  public static ThreadFactory named(String name) {
    return task -> {
      Thread thread = new Thread(null, task, "mirls-" + name, STACK_BYTES);
      thread.setDaemon(true);
      return thread;
    };
  }
}
