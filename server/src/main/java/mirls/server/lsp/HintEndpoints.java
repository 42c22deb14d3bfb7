package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.roles.Explanation;
import mirls.server.features.AssemblyHint;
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
    Preferences wanted = session.preferences();
    if (!wanted.inlayHints() && wanted.assemblyHints() == AssemblyHint.Choice.OFF) {
      return List.of();
    }
    Span range = Convert.span(snapshot.source(), params.getRange());
    SourceText source = snapshot.source();
    List<Explanation> explanations = snapshot.analysis().explainWithin(range, workers);
    return Stream.concat(
            RoleHint.within(wanted.inlayHints() ? explanations : List.of(), range).stream()
                .map(hint -> convert(source, hint)),
            AssemblyHint.of(source, explanations, wanted.assemblyHints()).stream()
                .map(hint -> convert(source, hint)))
        .toList();
  }

  private static InlayHint convert(SourceText source, RoleHint role) {
    InlayHint hint =
        new InlayHint(Convert.position(source, role.offset()), Either.forLeft(role.label()));
    hint.setKind(InlayHintKind.Parameter);
    hint.setPaddingRight(true);
    return hint;
  }

  private static InlayHint convert(SourceText source, AssemblyHint assembly) {
    InlayHint hint =
        new InlayHint(
            Convert.position(source, assembly.offset()), Either.forLeft(assembly.label()));
    hint.setPaddingLeft(true);
    return hint;
  }
}
