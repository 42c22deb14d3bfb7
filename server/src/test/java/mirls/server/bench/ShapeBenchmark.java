package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times each command on ten times the input. Its start, the time for one item, is taken off. */
record ShapeBenchmark(Path inputs) {
  private static final int RUNS = 3;

  void run() throws IOException {
    System.out.printf(Locale.ROOT, "%n| Input | Command | Time | Growth |%n|---|---|--:|--:|%n");
    for (Shape shape : Shape.ALL) {
      for (String command : shape.commands()) {
        double start = time(shape, command, 1);
        double small = time(shape, command, shape.count() / 10);
        double large = time(shape, command, shape.count());
        System.out.printf(
            Locale.ROOT,
            "| %,d %s | `%s` | %.1f s | %.1f× |%n",
            shape.count(),
            shape.name(),
            command.replaceAll(" FILE.*", ""),
            large / 1e3,
            (large - start) / (small - start));
      }
    }
  }

  private double time(Shape shape, String command, int count) throws IOException {
    Path file =
        Files.writeString(inputs.resolve("shape" + shape.suffix()), shape.text().apply(count));
    List<String> words = new ArrayList<>(List.of(Wire.LAUNCHER));
    Stream.of(command.split(" ", -1))
        .forEach(word -> words.add(word.replace("FILE", file.toString())));
    return Stopwatch.median(RUNS, () -> Stopwatch.answered(words));
  }
}
