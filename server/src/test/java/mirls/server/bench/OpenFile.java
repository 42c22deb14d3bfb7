package mirls.server.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** One input as a document in a server. Times are in milliseconds. */
final class OpenFile implements AutoCloseable {
  private static final AtomicInteger OPENED = new AtomicInteger();

  private final Wire wire;
  private final String uri;
  private final List<String> lines;
  private final List<Integer> instructions;
  private final byte[] opening;
  private int version = 1;

  OpenFile(Wire wire, Path file) throws IOException {
    this.wire = wire;
    this.uri = "file:///" + OPENED.incrementAndGet() + "/" + file.getFileName();
    String text = Files.readString(file);
    this.lines = text.lines().toList();
    String start = file.toString().endsWith(".mir") ? "    " : "  %";
    this.instructions =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).startsWith(start) && lines.get(i).contains(" = "))
            .boxed()
            .toList();
    this.opening =
        wire.notification(
            "textDocument/didOpen",
            Map.of(
                "textDocument",
                Map.of("uri", uri, "languageId", "llvm", "version", version, "text", text)));
  }

  double open() throws IOException {
    long start = System.nanoTime();
    startOpening();
    awaitDiagnostics();
    return Stopwatch.since(start);
  }

  void startOpening() throws IOException {
    wire.send(opening);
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

  /** The hover is on an opcode, where it tells the instruction's history too. */
  void outlineAndHover(Random random) throws IOException {
    Map<String, Object> document = Map.of("uri", uri);
    int line = someInstruction(random);
    wire.request("textDocument/documentSymbol", Map.of("textDocument", document));
    wire.request(
        "textDocument/hover",
        Map.of(
            "textDocument",
            document,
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
        wire.notification("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri))));
  }

  private int someInstruction(Random random) {
    return instructions.get(random.nextInt(instructions.size()));
  }

  private void replace(int line, int from, int to, String text) throws IOException {
    Map<String, Object> change =
        Map.of(
            "range",
            Map.of("start", position(line, from), "end", position(line, to)),
            "text",
            text);
    wire.send(
        wire.notification(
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
