package mirls.server.lsp;

import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;

/** What the server tells a client that it can do. */
final class Capabilities {
  private Capabilities() {}

  static ServerCapabilities offered() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setSave(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    CodeActionOptions actions = new CodeActionOptions(ActionEndpoints.KINDS);
    actions.setResolveProvider(true);
    ServerCapabilities capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(sync);
    capabilities.setHoverProvider(true);
    capabilities.setInlayHintProvider(true);
    capabilities.setCodeActionProvider(actions);
    capabilities.setExecuteCommandProvider(new ExecuteCommandOptions(CommandEndpoints.ALL));
    capabilities.setCodeLensProvider(new CodeLensOptions(false));
    capabilities.setDefinitionProvider(true);
    capabilities.setReferencesProvider(true);
    capabilities.setDocumentHighlightProvider(true);
    capabilities.setRenameProvider(new RenameOptions(true));
    capabilities.setDocumentSymbolProvider(true);
    capabilities.setFoldingRangeProvider(true);
    capabilities.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(TokenEndpoints.LEGEND, true, true));
    capabilities.setCompletionProvider(
        new CompletionOptions(false, TypingEndpoints.COMPLETION_TRIGGERS));
    capabilities.setSignatureHelpProvider(
        new SignatureHelpOptions(TypingEndpoints.SIGNATURE_TRIGGERS));
    return capabilities;
  }
}
