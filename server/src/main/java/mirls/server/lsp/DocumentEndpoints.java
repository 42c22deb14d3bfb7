package mirls.server.lsp;

import java.util.List;
import mirls.server.workspace.Scheduler;
import mirls.server.workspace.TextChange;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;

/** Keeps the documents in step with the editor's. */
record DocumentEndpoints(Session session) {
  @JsonNotification("textDocument/didOpen")
  public void didOpen(DidOpenTextDocumentParams params) {
    var document = params.getTextDocument();
    Scheduler scheduler = session.scheduler();
    session.lookAtTheDisk();
    // Not every editor watches files, and none tells of saving one that is not ours.
    Runnable followProjectFiles = () -> session.settings().followProjectFiles(scheduler);
    followProjectFiles.run();
    scheduler.poll(followProjectFiles);
    scheduler.open(document.getUri(), document.getVersion(), document.getText());
  }

  @JsonNotification("textDocument/didChange")
  public void didChange(DidChangeTextDocumentParams params) {
    var document = params.getTextDocument();
    List<TextChange> changes = params.getContentChanges().stream().map(Convert::change).toList();
    session.inlineRename().edited(document.getUri());
    session.scheduler().change(document.getUri(), document.getVersion(), changes);
  }

  @JsonNotification("textDocument/didSave")
  public void didSave(DidSaveTextDocumentParams params) {
    session.lookAtTheDisk();
    session.saveChecks().start(params.getTextDocument().getUri());
  }

  @JsonNotification("textDocument/didClose")
  public void didClose(DidCloseTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    session.inlineRename().edited(uri);
    session.markerActions().forget(uri);
    session.scheduler().close(uri);
  }
}
