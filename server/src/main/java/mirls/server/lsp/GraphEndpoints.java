package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.analysis.Report;
import mirls.server.features.graph.FlowChart;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** A function's control-flow graph as data, for a client to lay out and draw. */
record GraphEndpoints(Session session) {
  private static final int LONGEST_TEXT = 120;

  /**
   * @param checked false while the errors of this version are still to come
   */
  record GraphResult(
      int version,
      String function,
      Range range,
      boolean sound,
      boolean checked,
      List<GraphBlock> blocks,
      List<GraphEdge> edges) {}

  record GraphBlock(
      String name,
      Range range,
      Range selectionRange,
      int instructions,
      String last,
      int loop,
      int loopDepth,
      boolean reachable,
      boolean pad,
      int statepoints,
      int errors) {}

  record GraphEdge(
      int from, int to, String condition, @Nullable Double probability, boolean back) {}

  @JsonRequest("mirls/graph")
  public CompletableFuture<@Nullable GraphResult> graph(TextDocumentPositionParams params) {
    return session
        .scheduler()
        .<@Nullable GraphResult>request(
            params.getTextDocument().getUri(),
            (snapshot, workers) ->
                FlowChart.at(
                        snapshot.analysis(),
                        Convert.offset(snapshot.source(), params.getPosition()),
                        shownDiagnostics(snapshot),
                        workers)
                    .map(chart -> convert(snapshot, chart))
                    .orElse(null),
            () -> null);
  }

  private List<Diagnostic> shownDiagnostics(Snapshot snapshot) {
    Report report = snapshot.report();
    return report == null ? List.of() : Publisher.shown(session, snapshot, report.diagnostics());
  }

  private static GraphResult convert(Snapshot snapshot, FlowChart chart) {
    SourceText source = snapshot.source();
    return new GraphResult(
        snapshot.version(),
        chart.function(),
        Convert.range(source, chart.span()),
        chart.isSound(),
        snapshot.report() != null,
        chart.blocks().stream().map(it -> convert(source, it)).toList(),
        chart.edges().stream().map(GraphEndpoints::convert).toList());
  }

  private static GraphBlock convert(SourceText source, FlowChart.Node block) {
    List<Span> instructions = block.instructions();
    return new GraphBlock(
        Wording.shorten(block.name(), LONGEST_TEXT),
        Convert.range(source, block.span()),
        Convert.range(source, block.label()),
        instructions.size(),
        instructions.isEmpty()
            ? ""
            : Wording.shorten(
                source.slice(instructions.get(instructions.size() - 1)), LONGEST_TEXT),
        block.loop(),
        block.loopDepth(),
        block.isReachable(),
        block.isPad(),
        block.statepoints(),
        block.errors());
  }

  private static GraphEdge convert(FlowChart.Edge edge) {
    return new GraphEdge(
        edge.from(),
        edge.to(),
        edge.condition(),
        edge.probability().stream().boxed().findFirst().orElse(null),
        edge.isBack());
  }
}
