package mirls.server.toolchain.generator;

import java.util.function.Consumer;

/** Numbers the steps as they start, from any thread. */
final class Progress {
  private final Consumer<String> report;
  private final int steps;
  private int started;

  Progress(Consumer<String> report, int steps) {
    this.report = report;
    this.steps = steps;
  }

  synchronized void start(String step) {
    started++;
    report.accept("[" + started + "/" + steps + "] " + step);
  }
}
