package mirls.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import mirls.server.workspace.Threads;

/** The packaged server as a process, spoken to in raw JSON-RPC. */
public final class ServerProcess implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final Process process;
  private final BlockingQueue<Json> incoming = new LinkedBlockingQueue<>();
  private final List<Json> unclaimed = new ArrayList<>();
  private final List<Json> history = new CopyOnWriteArrayList<>();
  private int lastId;

  public ServerProcess(ProcessBuilder command) throws IOException {
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Threads.named("test-client").newThread(this::readAll).start();
  }

  public static ServerProcess start(String... args) throws IOException {
    return new ServerProcess(java(args));
  }

  public static ProcessBuilder java(String... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-XX:TieredStopAtLevel=1", "-jar", Repository.JAR.toString()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }

  /** Sends a request and returns its id. */
  public int ask(String method, Object params) {
    send(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
    return lastId;
  }

  public Json response(int id) {
    return await(
        message ->
            !message.at("method").exists()
                && message.at("id").exists()
                && message.at("id").integer() == id);
  }

  public Json responseWithoutId() {
    return await(message -> !message.at("method").exists() && !message.at("id").exists());
  }

  /** The result of a request that must succeed. */
  public Json request(String method, Object params) {
    Json response = response(ask(method, params));
    assertThat(response.at("error").exists()).as("%s failed: %s", method, response).isFalse();
    return response.at("result");
  }

  public int errorCode(String method, Object params) {
    return response(ask(method, params)).at("error.code").integer();
  }

  public void tell(String method, Object params) {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  public void reply(Json request, Object result) {
    send(Map.of("jsonrpc", "2.0", "id", request.at("id").element(), "result", result));
  }

  /** The next message of a method whose parameters pass a test. */
  public Json await(String method, Predicate<Json> params) {
    return await(message -> isOf(method, message) && params.test(message.at("params")));
  }

  public Json awaitEither(String method, String other) {
    return await(message -> isOf(method, message) || isOf(other, message));
  }

  private Json await(Predicate<Json> wanted) {
    for (int i = 0; ; i++) {
      if (i == unclaimed.size()) {
        unclaimed.add(next());
      }
      if (wanted.test(unclaimed.get(i))) {
        return unclaimed.remove(i);
      }
    }
  }

  /** The parameters of every message of a method so far. */
  public List<Json> history(String method) {
    return history.stream()
        .filter(message -> isOf(method, message))
        .map(message -> message.at("params"))
        .toList();
  }

  private static boolean isOf(String method, Json message) {
    return message.at("method").exists() && message.at("method").text().equals(method);
  }

  private Json next() {
    try {
      Json message = incoming.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(message).as("an awaited message; others were %s", unclaimed).isNotNull();
      return message;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void send(Map<String, Object> message) {
    sendRaw(new Gson().toJson(message));
  }

  public void sendRaw(String json) {
    byte[] body = json.getBytes(StandardCharsets.UTF_8);
    try {
      OutputStream out = process.getOutputStream();
      out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
      out.write(body);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Anything on standard output that is not a message stops this, and so fails the test. */
  private void readAll() {
    InputStream in = new BufferedInputStream(process.getInputStream());
    try {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          int length = Integer.parseInt(header.toString().replace("Content-Length: ", "").strip());
          Json message = Json.parse(new String(in.readNBytes(length), StandardCharsets.UTF_8));
          history.add(message);
          incoming.add(message);
          header.setLength(0);
        }
      }
    } catch (IOException closedByTheTest) {
      // Nothing more is awaited.
    }
  }

  public void closeInput() throws IOException {
    process.getOutputStream().close();
  }

  public int exitStatus() throws InterruptedException {
    assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("the server ends").isTrue();
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
