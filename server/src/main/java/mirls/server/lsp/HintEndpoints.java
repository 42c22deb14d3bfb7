package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.server.features.RoleHint;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Inlay hints. */
record HintEndpoints(Session session) {
  @JsonRequest("textDocument/inlayHint")
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) -> hints(snapshot, params, workers),
            List::of);
  }

  private List<InlayHint> hints(Snapshot snapshot, InlayHintParams params, Workers workers) {
    if (!session.preferences().inlayHints()) {
      return List.of();
    }
    Span range = Convert.span(snapshot.source(), params.getRange());
    return RoleHint.within(snapshot.analysis(), range, workers).stream()
        .map(hint -> convert(snapshot.source(), hint))
        .toList();
  }

  private static InlayHint convert(SourceText source, RoleHint role) {
    InlayHint hint =
        new InlayHint(Convert.position(source, role.offset()), Either.forLeft(role.label()));
    hint.setKind(InlayHintKind.Parameter);
    hint.setPaddingRight(true);
    return hint;
  }
}
