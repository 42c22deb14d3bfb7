package mirls.server.lsp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.features.checks.CheckName;
import mirls.server.features.checks.CheckNames;
import mirls.server.features.checks.CheckRename;
import mirls.server.features.checks.CheckedCode;
import mirls.server.features.navigation.Definitions;
import mirls.server.features.navigation.Occurrence;
import mirls.server.features.navigation.Occurrences;
import mirls.server.features.navigation.RegisterValue;
import mirls.server.features.navigation.Rename;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The symbol at a cursor: its definition, its other occurrences, and a new name for it. */
record NavigationEndpoints(Session session) {
  private record Mention(Span span, Occurrence.Role role) {}

  private record At(Snapshot snapshot, Occurrences occurrences, int offset) {
    List<Mention> all() {
      return inTest()
          .map(
              name ->
                  names().like(name).stream()
                      .map(
                          it ->
                              new Mention(
                                  it.span(),
                                  it.defines() ? Occurrence.Role.DEFINITION : Occurrence.Role.USE)))
          .or(
              () ->
                  RegisterValue.at(occurrences, offset)
                      .map(
                          value ->
                              value.places().stream().map(it -> new Mention(it.span(), it.role()))))
          .orElseGet(
              () ->
                  occurrences.at(offset).map(occurrences::like).orElse(List.of()).stream()
                      .map(it -> new Mention(it.span(), it.role())))
          .toList();
    }

    CheckNames names() {
      return new CheckNames(snapshot.analysis().test().checks());
    }

    /** A prefix or a variable of FileCheck. */
    Optional<CheckName> inTest() {
      return names().at(offset);
    }

    Optional<CheckRename> checkRename() {
      return inTest().map(it -> new CheckRename(snapshot.analysis().file(), names(), it));
    }

    PrepareRenameResult renamable() {
      CheckName name = checkRename().map(CheckRename::old).orElse(null);
      if (name != null) {
        return new PrepareRenameResult(Convert.range(snapshot.source(), name.span()), name.name());
      }
      Occurrence found = new Rename(occurrences).prepare(offset);
      // Clients drop a range that the cursor is not in, and it may be on the sigil.
      Span span = found.nameSpan().touches(offset) ? found.nameSpan() : found.span();
      return new PrepareRenameResult(
          Convert.range(snapshot.source(), span), found.symbol().unprefixed());
    }

    /** A reference such as {@code !12} leads to its node, and the words around it to the source. */
    List<Location> definitions() {
      List<Span> own =
          inTest()
              .map(names()::definitions)
              .or(() -> new CheckedCode(snapshot.analysis()).at(offset))
              .orElseGet(() -> new Definitions(occurrences).at(offset));
      return own.isEmpty()
          ? new SourceLinks(snapshot).at(offset, occurrences.workers())
          : own.stream().map(this::location).toList();
    }

    Location location(Span span) {
      return new Location(snapshot.uri(), Convert.range(snapshot.source(), span));
    }
  }

  @JsonRequest("textDocument/definition")
  public CompletableFuture<List<Location>> definition(DefinitionParams params) {
    return ask(params, At::definitions, List::of);
  }

  @JsonRequest("textDocument/references")
  public CompletableFuture<List<Location>> references(ReferenceParams params) {
    boolean all = params.getContext().isIncludeDeclaration();
    return ask(
        params,
        at ->
            at.all().stream()
                .filter(it -> all || it.role() == Occurrence.Role.USE)
                .map(it -> at.location(it.span()))
                .toList(),
        List::of);
  }

  @JsonRequest("textDocument/documentHighlight")
  public CompletableFuture<List<DocumentHighlight>> highlights(DocumentHighlightParams params) {
    if (session.inlineRename().wouldLink(params)) {
      return CompletableFuture.completedFuture(List.of());
    }
    return ask(
        params,
        at -> at.all().stream().map(it -> highlight(at.snapshot().source(), it)).toList(),
        List::of);
  }

  @JsonRequest("textDocument/prepareRename")
  public CompletableFuture<PrepareRenameResult> prepareRename(PrepareRenameParams params) {
    CompletableFuture<PrepareRenameResult> prepared =
        ask(params, At::renamable, Errors.notOpen(params.getTextDocument().getUri()));
    if (session.abilities().isLsp4e()) {
      session.inlineRename().begin(params, prepared);
    }
    return prepared;
  }

  @JsonRequest("textDocument/rename")
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    String uri = params.getTextDocument().getUri();
    Optional<InlineRename.Attempt> inline = session.inlineRename().finish(uri);
    CompletableFuture<WorkspaceEdit> made =
        ask(
            params,
            at -> {
              inline.ifPresent(attempt -> attempt.requireSameName(at.renamable()));
              return new WorkspaceEdits(at.snapshot(), session.abilities())
                  .of("Rename", edits(at, params.getNewName()), false);
            },
            Errors.notOpen(uri));
    return inline.map(attempt -> session.inlineRename().answer(attempt, made)).orElse(made);
  }

  private List<Edit> edits(At at, String name) {
    Optional<CheckRename> inTest = at.checkRename();
    if (inTest.isPresent()) {
      return inTest.get().edits(name);
    }
    Rename.Outcome outcome = new Rename(at.occurrences()).to(at.offset(), name);
    outcome.warning().ifPresent(it -> session.tell(MessageType.Warning, it));
    return outcome.edits();
  }

  private static DocumentHighlight highlight(SourceText source, Mention occurrence) {
    DocumentHighlightKind kind =
        switch (occurrence.role()) {
          case DEFINITION -> DocumentHighlightKind.Write;
          case DECLARATION -> DocumentHighlightKind.Text;
          case USE -> DocumentHighlightKind.Read;
        };
    return new DocumentHighlight(Convert.range(source, occurrence.span()), kind);
  }

  private <R> CompletableFuture<R> ask(
      TextDocumentPositionParams params, Function<At, R> question, Supplier<R> ifNotOpen) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) ->
                question.apply(
                    new At(
                        snapshot,
                        new Occurrences(snapshot.analysis(), workers),
                        Convert.offset(snapshot.source(), params.getPosition()))),
            ifNotOpen);
  }
}
