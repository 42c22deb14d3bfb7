package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import mirls.grammar.text.Position;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.features.navigation.Colour;
import mirls.server.features.navigation.Colours;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Semantic tokens, in the protocol's standard types, so that every theme has colours for them. */
record TokenEndpoints(Session session) {
  private static final List<String> TYPES =
      List.of(
          "keyword",
          "modifier",
          "type",
          "function",
          "variable",
          "parameter",
          "enumMember",
          "label",
          "macro",
          "property",
          "number",
          "string");
  private static final int DEFINITION = 1;
  private static final int STATIC = 2;
  static final SemanticTokensLegend LEGEND =
      new SemanticTokensLegend(TYPES, List.of("definition", "static"));

  /** The protocol's SemanticTokens, without a million boxed numbers. */
  @SuppressWarnings("ArrayRecordComponent") // It is only ever written as JSON.
  record Tokens(int[] data) {}

  @JsonRequest("textDocument/semanticTokens/full")
  public CompletableFuture<Tokens> full(SemanticTokensParams params) {
    return tokens(params.getTextDocument().getUri(), source -> new Span(0, source.length()));
  }

  @JsonRequest("textDocument/semanticTokens/range")
  public CompletableFuture<Tokens> range(SemanticTokensRangeParams params) {
    return tokens(
        params.getTextDocument().getUri(), source -> Convert.span(source, params.getRange()));
  }

  private CompletableFuture<Tokens> tokens(String uri, Function<SourceText, Span> range) {
    return session
        .scheduler()
        .request(
            uri,
            (snapshot, workers) ->
                encode(
                    snapshot.source(),
                    Colours.within(snapshot.analysis(), range.apply(snapshot.source()), workers)),
            () -> new Tokens(new int[0]));
  }

  private static Tokens encode(SourceText source, List<Colour> colours) {
    IntStream.Builder data = IntStream.builder();
    Position previous = new Position(0, 0);
    for (Colour colour : colours) {
      Position start = source.positionOf(colour.span().start());
      int lines = start.line() - previous.line();
      data.add(lines)
          .add(start.column() - (lines == 0 ? previous.column() : 0))
          .add(colour.span().length())
          .add(TYPES.indexOf(type(colour.kind())))
          .accept(
              (colour.defines() ? DEFINITION : 0)
                  | (colour.kind() == Colour.Kind.GLOBAL ? STATIC : 0));
      previous = start;
    }
    return new Tokens(data.build().toArray());
  }

  private static String type(Colour.Kind kind) {
    return switch (kind) {
      case OPCODE -> "keyword";
      case KEYWORD -> "modifier";
      case TYPE -> "type";
      case FUNCTION -> "function";
      case GLOBAL, VALUE -> "variable";
      case PARAMETER -> "parameter";
      case PHYSICAL_REGISTER -> "enumMember";
      case BLOCK -> "label";
      case METADATA -> "macro";
      case PROPERTY -> "property";
      case NUMBER -> "number";
      case STRING -> "string";
    };
  }
}
