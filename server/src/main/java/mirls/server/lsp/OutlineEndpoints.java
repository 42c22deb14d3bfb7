package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.server.features.history.DumpFolds;
import mirls.server.features.history.DumpOutline;
import mirls.server.features.history.History;
import mirls.server.features.navigation.Fold;
import mirls.server.features.navigation.Folds;
import mirls.server.features.navigation.Heading;
import mirls.server.features.navigation.Outline;
import mirls.server.features.navigation.ReadableOutline;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The structure of a document: its outline and its folds. */
record OutlineEndpoints(Session session) {
  /** The protocol's SymbolInformation, for clients that take no tree. */
  record FlatSymbol(String name, SymbolKind kind, Location location, String containerName) {}

  @JsonRequest("textDocument/documentSymbol")
  public CompletableFuture<List<Object>> symbols(DocumentSymbolParams params) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) -> symbolsOf(snapshot, workers),
            List::of);
  }

  @JsonRequest("textDocument/foldingRange")
  public CompletableFuture<List<FoldingRange>> folds(FoldingRangeRequestParams params) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) ->
                History.of(snapshot.analysis())
                    .map(history -> DumpFolds.of(history, workers))
                    .orElseGet(() -> Folds.of(snapshot.analysis().file()))
                    .stream()
                    .map(OutlineEndpoints::fold)
                    .toList(),
            List::of);
  }

  private List<Object> symbolsOf(Snapshot snapshot, Workers workers) {
    ParsedFile file = snapshot.analysis().file();
    List<Heading> outline =
        History.of(snapshot.analysis())
            .map(history -> DumpOutline.of(history, workers))
            .orElseGet(() -> Outline.of(file));
    return ReadableOutline.of(outline, file, session.demangling()::all).stream()
        .<Object>flatMap(
            it ->
                session.abilities().nestsSymbols()
                    ? Stream.of(tree(snapshot.source(), it))
                    : flat(snapshot, it, ""))
        .toList();
  }

  private static DocumentSymbol tree(SourceText source, Heading heading) {
    return new DocumentSymbol(
        heading.name(),
        kind(heading),
        Convert.range(source, heading.span().union(heading.nameSpan())),
        Convert.range(source, heading.nameSpan()),
        heading.detail(),
        heading.children().stream().map(child -> tree(source, child)).toList());
  }

  private static Stream<FlatSymbol> flat(Snapshot snapshot, Heading heading, String container) {
    Location location =
        new Location(snapshot.uri(), Convert.range(snapshot.source(), heading.span()));
    return Stream.concat(
        Stream.of(new FlatSymbol(heading.name(), kind(heading), location, container)),
        heading.children().stream().flatMap(child -> flat(snapshot, child, heading.name())));
  }

  private static SymbolKind kind(Heading heading) {
    return switch (heading.kind()) {
      case MODULE -> SymbolKind.Module;
      case FUNCTION -> SymbolKind.Function;
      case DECLARATION -> SymbolKind.Interface;
      case VARIABLE -> SymbolKind.Variable;
      case CONSTANT -> SymbolKind.Constant;
      case TYPE -> SymbolKind.Struct;
      case METADATA -> SymbolKind.Property;
      case BLOCK, PASS -> SymbolKind.Key;
      case CHANGE -> SymbolKind.Event;
      case UNCHANGED -> SymbolKind.Array;
      case REPORT -> SymbolKind.Null;
    };
  }

  private static FoldingRange fold(Fold fold) {
    FoldingRange range = new FoldingRange(fold.firstLine(), fold.lastLine());
    if (fold.kind() != Fold.Kind.CODE) {
      range.setKind(
          fold.kind() == Fold.Kind.COMMENT ? FoldingRangeKind.Comment : FoldingRangeKind.Region);
    }
    return range;
  }
}
