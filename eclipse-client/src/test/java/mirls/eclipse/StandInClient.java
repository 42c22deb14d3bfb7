package mirls.eclipse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.lsp4e.server.ProcessStreamConnectionProvider;

/** Finds a file's server in Eclipse's registries as LSP4E does, starts it and opens the file. */
final class StandInClient implements AutoCloseable {
  private final ProcessStreamConnectionProvider server;
  private final Scanner replies;

  StandInClient(Path file) throws CoreException, IOException {
    IContentType type =
        Platform.getContentTypeManager().findContentTypeFor(file.getFileName().toString());
    String id = element("contentTypeMapping", "contentType", type.getId()).getAttribute("id");
    server =
        (ProcessStreamConnectionProvider)
            element("server", "id", id).createExecutableExtension("class");
    server.start();
    replies = new Scanner(server.getInputStream(), UTF_8);
    Object start = Map.of("capabilities", Map.of(), "initializationOptions", options());
    send(Map.of("jsonrpc", "2.0", "id", 1, "method", "initialize", "params", start));
    tell("initialized", Map.of());
    String uri = file.toAbsolutePath().normalize().toUri().toString();
    Object document =
        Map.of("uri", uri, "languageId", "", "version", 1, "text", Files.readString(file));
    tell("textDocument/didOpen", Map.of("textDocument", document));
  }

  Object options() {
    return server.getInitializationOptions(null);
  }

  /** Its severity, as a number, and its code. */
  String nextFinding() {
    replies.findWithinHorizon("\"severity\":(\\d),\"code\":\"([^\"]+)\"", 0);
    return replies.match().group(1) + " " + replies.match().group(2);
  }

  @Override
  public void close() {
    server.stop();
  }

  private void tell(String method, Object params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  private void send(Object message) throws IOException {
    byte[] json = new Gson().toJson(message).getBytes(UTF_8);
    OutputStream input = server.getOutputStream();
    input.write(("Content-Length: " + json.length + "\r\n\r\n").getBytes(UTF_8));
    input.write(json);
    input.flush();
  }

  private static IConfigurationElement element(String name, String attribute, String value) {
    return Stream.of(
            Platform.getExtensionRegistry()
                .getConfigurationElementsFor("org.eclipse.lsp4e.languageServer"))
        .filter(one -> one.getName().equals(name) && value.equals(one.getAttribute(attribute)))
        .findFirst()
        .orElseThrow();
  }
}
