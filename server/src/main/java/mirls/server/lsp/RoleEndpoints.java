package mirls.server.lsp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mirls.grammar.text.Workers;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;
import mirls.server.features.WordHover;
import mirls.server.features.checks.CheckHover;
import mirls.server.features.history.HistoryHover;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** What operands mean: hover, and the targets that decide it. */
record RoleEndpoints(Session session) {
  @JsonRequest("textDocument/hover")
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return session
        .scheduler()
        .<@Nullable Hover>request(
            params.getTextDocument().getUri(),
            (snapshot, workers) -> hoverAt(snapshot, params, workers),
            () -> null);
  }

  @JsonRequest("mirls/targets")
  public CompletableFuture<List<TargetSpec>> targets(DocumentParams params) {
    return session
        .scheduler()
        .request(params.uri(), (snapshot, workers) -> snapshot.analysis().targets(), List::of);
  }

  /**
   * The word may be only a part of its operand, and the hover is to change when the mouse leaves
   * it.
   */
  private static HoverText joined(HoverText roles, HoverText word) {
    return new HoverText(word.span(), roles.with(word).text());
  }

  private @Nullable Hover hoverAt(Snapshot snapshot, HoverParams params, Workers workers) {
    Markup markup = session.abilities().hoverMarkup();
    String kind = markup == Markup.MARKDOWN ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
    int offset = Convert.offset(snapshot.source(), params.getPosition());
    Optional<HoverText> inTest = new CheckHover(snapshot.analysis(), markup, workers).at(offset);
    WordHover words =
        new WordHover(
            markup,
            new SourceLinks(snapshot)::uriOf,
            symbol -> session.demangling().one(symbol, snapshot.analysis().file(), offset));
    Optional<HoverText> word = snapshot.analysis().describeAt(offset, workers).flatMap(words::of);
    return Stream.of(
            inTest
                .or(
                    () ->
                        HoverText.at(snapshot.analysis(), offset, markup, workers)
                            .map(roles -> word.map(it -> joined(roles, it)).orElse(roles)))
                .or(() -> word),
            new HistoryHover(snapshot.uri(), snapshot.analysis(), markup, workers).at(offset))
        .flatMap(Optional::stream)
        .reduce(HoverText::with)
        .map(
            hover ->
                new Hover(
                    new MarkupContent(kind, hover.text()),
                    Convert.range(snapshot.source(), hover.span())))
        .orElse(null);
  }
}
