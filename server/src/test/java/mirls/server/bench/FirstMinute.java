package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * What a user meets: each large file is opened in a server that is new, or has seen small ones
 * only.
 */
record FirstMinute(Path inputs) {
  private static final int RUNS = 7;
  private static final int SECONDS_OF_WORK = 60;
  private static final int SECONDS_AFTER_CLOSING = 30;
  private static final int MILLIS_BETWEEN_KEYS = 50;

  void run() throws IOException {
    System.out.printf(
        Locale.ROOT,
        "%n| File | T | First hover | Diagnostics | Open after a minute | Resident | After closing |%n"
            + "|---|--:|--:|--:|--:|--:|--:|%n");
    for (String name : List.of("regex.ll", "regex.mir")) {
      row(inputs.resolve(name));
    }
  }

  private void row(Path file) throws IOException {
    Random random = new Random(1);
    List<Double> llvm = new ArrayList<>();
    List<Double> hovers = new ArrayList<>();
    List<Double> checks = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      llvm.add(Stopwatch.llvm(file, "", ""));
      InputText input = InputText.of(file);
      long launch = System.nanoTime();
      try (Wire wire = Wire.toMirls()) {
        OpenFile document = new OpenFile(wire, input);
        document.startOpening();
        document.hoverOnAnOpcode(random);
        hovers.add(Stopwatch.since(launch));
        document.awaitDiagnostics();
        checks.add(Stopwatch.since(launch));
      }
    }
    double unit = Stopwatch.percentile(50, llvm);
    try (Wire wire = Wire.toMirls()) {
      workOnSmallFiles(wire, random);
      double open;
      long resident;
      try (OpenFile document = new OpenFile(wire, file)) {
        open = document.open();
        document.type(200, random);
        document.hover(200, random);
        resident = wire.residentPeak();
      }
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(SECONDS_AFTER_CLOSING));
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %.0f ms | %.1f T | %.1f T | %.1f T | %.0f MB | %.0f MB |%n",
          file.getFileName(),
          unit,
          Stopwatch.percentile(50, hovers) / unit,
          Stopwatch.percentile(50, checks) / unit,
          open / unit,
          resident / 1e6,
          wire.resident() / 1e6);
    }
  }

  private void workOnSmallFiles(Wire wire, Random random) throws IOException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS_OF_WORK);
    for (int round = 0; System.nanoTime() < end; round++) {
      try (OpenFile document =
          new OpenFile(wire, inputs.resolve(round % 2 == 0 ? "small.ll" : "small.mir"))) {
        document.open();
        for (int line = 0; line < 5; line++) {
          int keys = document.type(1, random).size();
          document.hover(3, random);
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos((long) keys * MILLIS_BETWEEN_KEYS));
        }
      }
    }
  }
}
