package mirls.eclipse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A server's standard input, on which the settings are put between LSP4E's messages. LSP4E flushes
 * after each message, and nothing goes out before that.
 */
final class ServerInput extends ByteArrayOutputStream {
  /** {@code initialize} and {@code initialized}, before which nothing else may be sent. */
  private static final int HANDSHAKE = 2;

  private final OutputStream server;
  private final Supplier<Map<String, Object>> settings;
  private long messages;

  ServerInput(OutputStream server, Supplier<Map<String, Object>> settings) {
    this.server = server;
    this.settings = settings;
  }

  @Override
  public synchronized void flush() throws IOException {
    if (size() > 0) {
      writeTo(server);
      reset();
      server.flush();
      if (++messages == HANDSHAKE) {
        pushSettings();
      }
    }
  }

  synchronized void pushSettings() {
    if (messages < HANDSHAKE) {
      return;
    }
    Object params = Map.of("settings", Map.of("mirls", settings.get()));
    Object message =
        Map.of("jsonrpc", "2.0", "method", "workspace/didChangeConfiguration", "params", params);
    byte[] json = new Gson().toJson(message).getBytes(UTF_8);
    try {
      server.write(("Content-Length: " + json.length + "\r\n\r\n").getBytes(UTF_8));
      server.write(json);
      server.flush();
    } catch (IOException serverHasEnded) {
      // LSP4E starts another, which gets the settings after its handshake.
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
