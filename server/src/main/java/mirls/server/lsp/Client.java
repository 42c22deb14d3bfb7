package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** All that the server ever sends to a client of its own accord. */
interface Client {
  @JsonNotification("textDocument/publishDiagnostics")
  void publishDiagnostics(PublishDiagnosticsParams params);

  @JsonNotification("window/showMessage")
  void showMessage(MessageParams params);

  @JsonNotification("$/progress")
  void progress(ProgressParams params);

  @JsonRequest("client/registerCapability")
  CompletableFuture<Void> register(RegistrationParams params);

  @JsonRequest("window/workDoneProgress/create")
  CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params);

  @JsonRequest("window/showDocument")
  CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params);

  @JsonRequest("workspace/applyEdit")
  CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params);

  @JsonRequest("workspace/configuration")
  CompletableFuture<List<Object>> configuration(ConfigurationParams params);

  @JsonRequest("workspace/inlayHint/refresh")
  CompletableFuture<Void> refreshInlayHints();

  @JsonRequest("workspace/codeLens/refresh")
  CompletableFuture<Void> refreshCodeLenses();
}
