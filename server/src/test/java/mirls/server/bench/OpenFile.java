package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One input as a document in a server. Times are in milliseconds. */
final class OpenFile implements AutoCloseable {
  private final Wire wire;
  private final InputText input;
  private final String uri;
  private final List<String> lines;
  private int version = InputText.FIRST_VERSION;

  OpenFile(Wire wire, Path file) throws IOException {
    this(wire, InputText.of(file));
  }

  OpenFile(Wire wire, InputText input) {
    this.wire = wire;
    this.input = input;
    this.uri = input.uri();
    this.lines = input.lines();
  }

  double open() throws IOException {
    long start = System.nanoTime();
    startOpening();
    awaitDiagnostics();
    return Stopwatch.since(start);
  }

  void startOpening() throws IOException {
    wire.send(input.opening());
  }

  /** Retypes the ends of some instructions, key by key, through all their broken states. */
  List<Double> type(int keystrokes, Random random) throws IOException {
    List<Double> times = new ArrayList<>();
    while (times.size() < keystrokes) {
      int line = someInstruction(random);
      String text = lines.get(line);
      int from = Math.max(text.indexOf('=') + 2, text.length() - 19);
      times.add(Stopwatch.time(() -> replace(line, from, text.length(), "")));
      for (int column = from; column < text.length(); column++) {
        int at = column;
        times.add(Stopwatch.time(() -> replace(line, at, at, text.substring(at, at + 1))));
      }
    }
    return times;
  }

  List<Double> hover(int count, Random random) throws IOException {
    List<Double> times = new ArrayList<>();
    while (times.size() < count) {
      int line = someInstruction(random);
      Map<String, Object> params =
          Map.of(
              "textDocument",
              Map.of("uri", uri),
              "position",
              position(line, random.nextInt(lines.get(line).length())));
      times.add(Stopwatch.time(() -> wire.request("textDocument/hover", params)));
    }
    return times;
  }

  void outlineAndHover(Random random) throws IOException {
    wire.request("textDocument/documentSymbol", Map.of("textDocument", Map.of("uri", uri)));
    hoverOnAnOpcode(random);
  }

  /** There it explains all operands, and in a dump tells the instruction's history too. */
  void hoverOnAnOpcode(Random random) throws IOException {
    int line = someInstruction(random);
    wire.request(
        "textDocument/hover",
        Map.of(
            "textDocument",
            Map.of("uri", uri),
            "position",
            position(line, lines.get(line).indexOf(" = ") + 3)));
  }

  double runPass(String pass) throws IOException {
    return Stopwatch.time(
        () ->
            wire.request(
                "mirls/runPass", Map.of("textDocument", Map.of("uri", uri), "pass", pass)));
  }

  @Override
  public void close() throws IOException {
    wire.send(
        Wire.notification("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri))));
  }

  private int someInstruction(Random random) {
    return input.instructions().get(random.nextInt(input.instructions().size()));
  }

  private void replace(int line, int from, int to, String text) throws IOException {
    Map<String, Object> change =
        Map.of(
            "range",
            Map.of("start", position(line, from), "end", position(line, to)),
            "text",
            text);
    wire.send(
        Wire.notification(
            "textDocument/didChange",
            Map.of(
                "textDocument",
                Map.of("uri", uri, "version", ++version),
                "contentChanges",
                List.of(change))));
    awaitDiagnostics();
  }

  void awaitDiagnostics() throws IOException {
    wire.await(
        message -> message.endsWith("\"version\":" + version + "}}") && message.contains(uri));
  }

  private static Map<String, Integer> position(int line, int column) {
    return Map.of("line", line, "character", column);
  }
}
