package mirls.server.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;

/** The least that an LSP4J server can be: the yardstick for start-up. */
public final class BareServer {
  public static void main(String[] args) throws ExecutionException, InterruptedException {
    new LSPLauncher.Builder<LanguageClient>()
        .setLocalService(new BareServer())
        .setRemoteInterface(LanguageClient.class)
        .setInput(System.in)
        .setOutput(System.out)
        .create()
        .startListening()
        .get();
  }

  @JsonRequest
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    return CompletableFuture.completedFuture(new InitializeResult(new ServerCapabilities()));
  }

  @JsonNotification
  public void initialized(InitializedParams params) {}
}
