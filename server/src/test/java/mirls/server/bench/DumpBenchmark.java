package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A dump of 100 MB in a server whose heap is capped, beside the opening of {@code regex.ll}. */
record DumpBenchmark(Path inputs) {
  private static final int RUNS = 5;
  private static final String HEAP = "-Xmx500m";

  void run() throws IOException {
    Path dump = inputs.resolve("regex.log");
    Random random = new Random(1);
    double open;
    try (Wire wire = warm(Wire.toMirls(), random)) {
      open = Stopwatch.median(RUNS, () -> Benchmark.openAndClose(wire, inputs.resolve("regex.ll")));
    }
    List<Double> ready = new ArrayList<>();
    List<Double> checked = new ArrayList<>();
    double hover = 0;
    long heap = 0;
    try (Wire wire = warm(Wire.toMirls(HEAP), random)) {
      for (int run = 0; run < RUNS; run++) {
        long before = wire.heap();
        try (OpenFile document = new OpenFile(wire, dump)) {
          long start = System.nanoTime();
          document.startOpening();
          document.outlineAndHover(random);
          ready.add(Stopwatch.since(start));
          document.awaitDiagnostics();
          checked.add(Stopwatch.since(start));
          hover = Stopwatch.percentile(95, document.hover(200, random));
          heap = wire.heap() - before;
        }
      }
    }
    double passes =
        Stopwatch.median(
            3, () -> Stopwatch.command(List.of(Wire.LAUNCHER, "passes", dump.toString())));
    System.out.printf(
        Locale.ROOT,
        "%nA dump of %.0f MB under %s, against %.0f ms to open `regex.ll`: outline and first hover %.2f times,"
            + " diagnostics %.1f times, a later hover %.3f times, `mirls passes` %.1f times; it keeps %.0f MB.%n",
        Files.size(dump) / 1e6,
        HEAP,
        open,
        Stopwatch.percentile(50, ready) / open,
        Stopwatch.percentile(50, checked) / open,
        hover / open,
        passes / open,
        heap / 1e6);
  }

  private Wire warm(Wire wire, Random random) throws IOException {
    for (int round = 0; round < 2 * RUNS; round++) {
      Benchmark.openAndClose(wire, inputs.resolve("warm.ll"));
      try (OpenFile document = new OpenFile(wire, inputs.resolve("warm.log"))) {
        document.startOpening();
        document.outlineAndHover(random);
        document.awaitDiagnostics();
      }
    }
    return wire;
  }
}
