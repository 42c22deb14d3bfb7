package mirls.server.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** An initialized server, with one of the capability sets that real editors sent. */
public record Editor(ServerProcess server) implements AutoCloseable {
  public static Editor start(String client) throws IOException {
    return start(client, Map.of());
  }

  /**
   * The client names a recording in the test resources, or is "bare" for one that declares nothing.
   */
  public static Editor start(String client, Map<String, Object> options) throws IOException {
    Path recorded =
        Repository.ROOT.resolve("server/src/test/resources/clients/" + client + ".json");
    Json capabilities = Json.parse(client.equals("bare") ? "{}" : Repository.read(recorded));
    ServerProcess server = ServerProcess.start("lsp");
    server.request(
        "initialize",
        Map.of("capabilities", capabilities.element(), "initializationOptions", options));
    server.tell("initialized", Map.of());
    return new Editor(server);
  }

  public Buffer open(Path file, String text) {
    return new Buffer(server, file.toUri().toString(), text);
  }

  /** Pushes the whole section, given as lenient JSON. */
  public void configure(String section) {
    server.tell(
        "workspace/didChangeConfiguration",
        Map.of("settings", Map.of("mirls", Json.parse(section).element())));
  }

  public String nextMessage() {
    return server.await("window/showMessage", any -> true).at("params.message").text();
  }

  public Buffer open(String name, String text) {
    return new Buffer(server, "file:///project/" + name, text);
  }

  @Override
  public void close() {
    server.close();
  }
}
