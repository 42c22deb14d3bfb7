package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Started by {@code bench/run}; prints Markdown. */
public final class Benchmark {
  private static final int RUNS = 5;
  private static final int CORPUS_STRIDE = 10;

  private final Path inputs;
  private final Random random = new Random(1);

  private Benchmark(Path inputs) {
    this.inputs = inputs;
  }

  public static void main(String[] args) throws IOException {
    Benchmark benchmark = new Benchmark(Path.of(args[0]));
    Map<String, Stopwatch.Work> parts = new LinkedHashMap<>();
    parts.put("first", new FirstMinute(Path.of(args[0]))::run);
    parts.put("files", benchmark::files);
    parts.put("faulty", benchmark::faulty);
    parts.put("scale", benchmark::scale);
    parts.put("shapes", new ShapeBenchmark(Path.of(args[0]))::run);
    parts.put("dump", new DumpBenchmark(Path.of(args[0]))::run);
    parts.put("launch", benchmark::launch);
    parts.put("edits", benchmark::edits);
    parts.put("corpus", benchmark::corpus);
    for (Map.Entry<String, Stopwatch.Work> part : parts.entrySet()) {
      if (args.length == 1 || List.of(args).contains(part.getKey())) {
        part.getValue().run();
      }
    }
  }

  private void files() throws IOException {
    System.out.printf(
        Locale.ROOT,
        "| File | Lines | T | Open | Keystroke | Hover | Hover, busy | Heap |%n|---|--:|--:|--:|--:|--:|--:|--:|%n");
    try (Wire wire = warmServer()) {
      for (String name :
          List.of(
              "regex.ll",
              "regex.mir",
              "kernels.mir",
              "function-100000.ll",
              "function-100000.mir")) {
        Path file = inputs.resolve(name);
        boolean amdgpu = !name.startsWith("regex");
        double llvm =
            Stopwatch.median(
                RUNS,
                () ->
                    Stopwatch.llvm(
                        file, amdgpu ? "amdgcn-amd-amdhsa" : "", amdgpu ? "gfx900" : ""));
        double open = Stopwatch.median(RUNS, () -> openAndClose(wire, file));
        long before = wire.heap();
        try (OpenFile document = new OpenFile(wire, file)) {
          document.open();
          double heap = (wire.heap() - before) / (double) Files.size(file);
          double keystroke = Stopwatch.percentile(95, document.type(200, random));
          double hover = Stopwatch.percentile(95, document.hover(200, random));
          double busy = Stopwatch.percentile(95, hoversWhileOpening(wire, document));
          System.out.printf(
              Locale.ROOT,
              "| `%s` | %,d | %.0f ms | %.2f T | %.3f T | %.4f T | %.4f T | %.1f× |%n",
              name,
              Files.readAllLines(file).size(),
              llvm,
              open / llvm,
              keystroke / llvm,
              hover / llvm,
              busy / llvm,
              heap);
        }
      }
    }
  }

  private void faulty() throws IOException {
    try (Wire wire = warmServer()) {
      for (String suffix : List.of(".ll", ".mir")) {
        Path sound = inputs.resolve("function-100000" + suffix);
        double llvm =
            Stopwatch.median(RUNS, () -> Stopwatch.llvm(sound, "amdgcn-amd-amdhsa", "gfx900"));
        try (OpenFile document = new OpenFile(wire, inputs.resolve("faulty-100000" + suffix))) {
          document.open();
          System.out.printf(
              Locale.ROOT,
              "%nKeystroke in `%s` with an error elsewhere: %.2f T.%n",
              sound.getFileName(),
              Stopwatch.percentile(95, document.type(200, random)) / llvm);
        }
      }
    }
  }

  private List<Double> hoversWhileOpening(Wire wire, OpenFile document) throws IOException {
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < RUNS; round++) {
      try (OpenFile other = new OpenFile(wire, inputs.resolve("warm.mir"))) {
        other.startOpening();
        times.addAll(document.hover(40, random));
      }
    }
    return times;
  }

  private void scale() throws IOException {
    System.out.printf(
        Locale.ROOT,
        "%n| Grown from, to | Size | Open | Fold pass | Heap |%n|---|--:|--:|--:|--:|%n");
    try (Wire wire = warmServer()) {
      for (String pair :
          List.of(
              "regex.ll regex-x10.ll",
              "function-10000.mir function-100000.mir",
              "operands-10000.mir operands-100000.mir")) {
        List<Path> files = Stream.of(pair.split(" ", -1)).map(inputs::resolve).toList();
        double[] large = cost(wire, files.get(1));
        double[] small = cost(wire, files.get(0));
        String pass =
            pair.endsWith(".mir") ? String.format(Locale.ROOT, "%.1f×", large[1] / small[1]) : "";
        System.out.printf(
            Locale.ROOT,
            "| `%s` | %.1f× | %.1f× | %s | %.1f× |%n",
            pair.replace(" ", "`, `"),
            Files.size(files.get(1)) / (double) Files.size(files.get(0)),
            large[0] / small[0],
            pass,
            large[2] / small[2]);
      }
    }
  }

  /** The time to open, the time of the fold pass, and the heap. */
  private static double[] cost(Wire wire, Path file) throws IOException {
    double open = Stopwatch.median(RUNS, () -> openAndClose(wire, file));
    long before = wire.heap();
    try (OpenFile document = new OpenFile(wire, file)) {
      document.open();
      double heap = (double) (wire.heap() - before);
      return new double[] {
        open,
        file.toString().endsWith(".mir")
            ? Stopwatch.median(RUNS, () -> document.runPass("si-fold-operands"))
            : 0,
        heap
      };
    }
  }

  private void launch() throws IOException {
    List<String> bare =
        List.of("java", "-cp", System.getProperty("java.class.path"), BareServer.class.getName());
    double theirs = Stopwatch.median(2 * RUNS, () -> Stopwatch.time(() -> new Wire(bare).close()));
    double ours =
        Stopwatch.median(
            2 * RUNS,
            () ->
                Stopwatch.time(
                    () -> {
                      try (Wire wire = Wire.toMirls()) {
                        new OpenFile(wire, Path.of("examples/fold.mir")).open();
                      }
                    }));
    System.out.printf(
        Locale.ROOT,
        "%nLaunch to first diagnostics: %.0f ms, %.2f times a bare server's %.0f ms.%n",
        ours,
        ours / theirs,
        theirs);
  }

  private void edits() throws IOException {
    try (Wire wire = Wire.toMirls();
        OpenFile document = new OpenFile(wire, inputs.resolve("regex.mir"))) {
      document.open();
      document.type(500, random);
      long before = wire.heap();
      document.type(10_000, random);
      System.out.printf(
          Locale.ROOT,
          "%nHeap before and after 10,000 edits: %.1f MB, %.1f MB.%n",
          before / 1e6,
          wire.heap() / 1e6);
    }
  }

  private void corpus() throws IOException {
    Path root = Path.of("../shared/corpus");
    List<String> rows = Files.readAllLines(root.resolve("manifest.tsv"));
    double theirs = 0;
    for (int index = 1; index < rows.size(); index += CORPUS_STRIDE) {
      String[] row = rows.get(index).split("\t", -1);
      theirs +=
          CORPUS_STRIDE * Stopwatch.llvm(root.resolve("test").resolve(row[0]), row[1], row[2]);
    }
    double ours =
        Stopwatch.median(
            3,
            () ->
                Stopwatch.command(
                    List.of(Wire.LAUNCHER, "check", root.resolve("test").toString())));
    System.out.printf(
        Locale.ROOT,
        "%nThe corpus: %.1f s, %.1f times faster than LLVM's %.0f s.%n",
        ours / 1e3,
        theirs / ours,
        theirs / 1e3);
  }

  private Wire warmServer() throws IOException {
    Wire wire = Wire.toMirls();
    for (int round = 0; round < 2 * RUNS; round++) {
      for (Path file :
          List.of(
              inputs.resolve("warm.ll"),
              inputs.resolve("warm.mir"),
              inputs.resolve("function-10000.mir"))) {
        try (OpenFile document = new OpenFile(wire, file)) {
          document.open();
          document.type(20, random);
          document.hover(40, random);
        }
      }
    }
    return wire;
  }

  static double openAndClose(Wire wire, Path file) throws IOException {
    try (OpenFile document = new OpenFile(wire, file)) {
      return document.open();
    }
  }
}
