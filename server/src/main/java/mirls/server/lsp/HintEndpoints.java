package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.roles.Explanation;
import mirls.server.features.AssemblyHint;
import mirls.server.features.PressureHint;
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
    Span range = Convert.span(snapshot.source(), params.getRange());
    SourceText source = snapshot.source();
    List<Explanation> explanations =
        wanted.inlayHints() || wanted.assemblyHints() != AssemblyHint.Choice.OFF
            ? snapshot.analysis().explainWithin(range, workers)
            : List.of();
    List<InlayHint> hints = new ArrayList<>();
    RoleHint.within(wanted.inlayHints() ? explanations : List.of(), range)
        .forEach(it -> hints.add(convert(source, it)));
    AssemblyHint.of(source, explanations, wanted.assemblyHints())
        .forEach(it -> hints.add(afterLine(source, it.offset(), it.label())));
    if (wanted.pressureHints()) {
      PressureHint.within(snapshot.analysis(), range, workers)
          .forEach(it -> hints.add(afterLine(source, it.offset(), it.label())));
    }
    return hints;
  }

  private static InlayHint convert(SourceText source, RoleHint role) {
    InlayHint hint =
        new InlayHint(Convert.position(source, role.offset()), Either.forLeft(role.label()));
    hint.setKind(InlayHintKind.Parameter);
    hint.setPaddingRight(true);
    return hint;
  }

  private static InlayHint afterLine(SourceText source, int offset, String label) {
    InlayHint hint = new InlayHint(Convert.position(source, offset), Either.forLeft(label));
    hint.setPaddingLeft(true);
    return hint;
  }
}
