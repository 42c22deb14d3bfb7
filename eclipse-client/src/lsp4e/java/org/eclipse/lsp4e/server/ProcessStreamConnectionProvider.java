package org.eclipse.lsp4e.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The members of LSP4E's class that the plug-in links to, as Maven Central has no LSP4E to compile
 * against. The tests run it in LSP4E's place. It is left out of the plug-in's jar.
 */
public abstract class ProcessStreamConnectionProvider {
  private final ProcessBuilder launch;
  private @Nullable Process server;

  protected ProcessStreamConnectionProvider(List<String> commands) {
    launch = new ProcessBuilder(commands).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  public abstract @Nullable Object getInitializationOptions(@Nullable URI rootUri);

  public void start() throws IOException {
    server = launch.start();
  }

  public @Nullable InputStream getInputStream() {
    return server == null ? null : server.getInputStream();
  }

  public @Nullable OutputStream getOutputStream() {
    return server == null ? null : server.getOutputStream();
  }

  public void stop() {
    if (server != null) {
      server.destroyForcibly().onExit().join();
    }
  }
}
