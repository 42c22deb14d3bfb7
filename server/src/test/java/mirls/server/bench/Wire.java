package mirls.server.bench;

import com.google.gson.Gson;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A client that does as little as it can, so that it takes little of the time that it measures. */
final class Wire implements AutoCloseable {
  static final String LAUNCHER = Objects.toString(System.getenv("MIRLS_BENCH_LAUNCHER"), "./mirls");

  private static final Gson GSON = new Gson();
  private static final Pattern USED_HEAP = Pattern.compile("Gen +total \\d+K, used (\\d+)K");

  private final Process process;
  private final InputStream in;
  private int lastId;
  private String lastSkipped = "";

  Wire(List<String> command) throws IOException {
    this(new ProcessBuilder(command));
  }

  private Wire(ProcessBuilder command) throws IOException {
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    in = new BufferedInputStream(process.getInputStream(), 1 << 16);
    Object outlines = Map.of("documentSymbol", Map.of("hierarchicalDocumentSymbolSupport", true));
    request("initialize", Map.of("capabilities", Map.of("textDocument", outlines)));
    send(notification("initialized", Map.of()));
  }

  static Wire toMirls() throws IOException {
    return new Wire(List.of(LAUNCHER, "lsp"));
  }

  static Wire toMirls(String javaOptions) throws IOException {
    ProcessBuilder command = new ProcessBuilder(LAUNCHER, "lsp");
    command.environment().put("JDK_JAVA_OPTIONS", javaOptions);
    return new Wire(command);
  }

  static ByteBuffer notification(String method, Object params) {
    return frame(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  String request(String method, Object params) throws IOException {
    int id = ++lastId;
    send(frame(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params)));
    String head = "{\"jsonrpc\":\"2.0\",\"id\":" + id + ",";
    String answer = await(message -> message.startsWith(head));
    if (!answer.startsWith(head + "\"result\"")) {
      throw new IOException(method + " failed: " + answer);
    }
    return answer;
  }

  void send(ByteBuffer frame) throws IOException {
    process.getOutputStream().write(frame.array(), frame.arrayOffset(), frame.limit());
    process.getOutputStream().flush();
  }

  /** Diagnostics may have come while a request was awaited. */
  String await(Predicate<String> wanted) throws IOException {
    if (wanted.test(lastSkipped)) {
      return lastSkipped;
    }
    StringBuilder header = new StringBuilder();
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (header.append((char) next).indexOf("\r\n\r\n") > 0) {
        int length = Integer.parseInt(header.substring("Content-Length:".length()).strip());
        String message = new String(in.readNBytes(length), StandardCharsets.UTF_8);
        if (wanted.test(message)) {
          return message;
        }
        lastSkipped = message.contains("publishDiagnostics") ? message : lastSkipped;
        header.setLength(0);
      }
    }
    throw new IOException("the server ended");
  }

  /** In bytes, after a full collection. */
  long heap() throws IOException {
    // The server's timer for progress holds on to a file for a moment, even once it is closed.
    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    jcmd("GC.run");
    return 1024
        * USED_HEAP
            .matcher(jcmd("GC.heap_info"))
            .results()
            .mapToLong(it -> Long.parseLong(it.group(1)))
            .sum();
  }

  long resident() throws IOException {
    return status("VmRSS");
  }

  /** The most since the launch. */
  long residentPeak() throws IOException {
    return status("VmHWM");
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private long status(String field) throws IOException {
    return 1024
        * Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
            .filter(line -> line.startsWith(field))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum();
  }

  private String jcmd(String command) throws IOException {
    Process tool = new ProcessBuilder("jcmd", Long.toString(process.pid()), command).start();
    return new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static ByteBuffer frame(Map<String, Object> message) {
    String json = GSON.toJson(message);
    return ByteBuffer.wrap(
        ("Content-Length: " + json.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + json)
            .getBytes(StandardCharsets.UTF_8));
  }
}
