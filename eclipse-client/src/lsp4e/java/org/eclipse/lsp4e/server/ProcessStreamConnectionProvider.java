package org.eclipse.lsp4e.server;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The members of LSP4E's class that the plug-in links to, as Maven Central has no LSP4E to compile
 * against. This is left out of the plug-in's jar.
 */
public abstract class ProcessStreamConnectionProvider {
  /** For the test, which starts the process in LSP4E's place. */
  public final List<String> startsWith;

  protected ProcessStreamConnectionProvider(List<String> commands) {
    startsWith = commands;
  }

  public abstract @Nullable Object getInitializationOptions(@Nullable URI rootUri);
}
