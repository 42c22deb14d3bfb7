package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Wall times in milliseconds. */
final class Stopwatch {
  interface Work {
    void run() throws IOException;
  }

  interface Measure {
    double take() throws IOException;
  }

  private Stopwatch() {}

  static double since(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  static double time(Work work) throws IOException {
    long start = System.nanoTime();
    work.run();
    return since(start);
  }

  static double median(int runs, Measure measure) throws IOException {
    List<Double> times = new ArrayList<>();
    while (times.size() < runs) {
      times.add(measure.take());
    }
    return percentile(50, times);
  }

  static double percentile(int percent, List<Double> times) {
    return times.stream()
        .sorted()
        .skip(times.size() * (long) percent / 100)
        .findFirst()
        .orElseThrow();
  }

  /** From the start of a program to its end, whatever its exit status. */
  static double command(List<String> words) throws IOException {
    return time(() -> statusOf(words));
  }

  /**
   * The same for a command of mirls, which must not refuse: that would be quick, and prove nothing.
   */
  static double answered(List<String> words) throws IOException {
    long start = System.nanoTime();
    if (statusOf(words) > 1) {
      throw new IOException(String.join(" ", words) + " failed");
    }
    return since(start);
  }

  private static int statusOf(List<String> words) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
    return builder.start().onExit().join().exitValue();
  }

  /** T: LLVM reads and verifies a file. */
  static double llvm(Path file, String triple, String cpu) throws IOException {
    return command(
        file.toString().endsWith(".ll")
            ? List.of("llvm-as-22", "--disable-output", file.toString())
            : List.of(
                "llc-22",
                "-run-pass=none",
                "-mtriple=" + triple,
                "-mcpu=" + cpu,
                "-o",
                "-",
                file.toString()));
  }
}
