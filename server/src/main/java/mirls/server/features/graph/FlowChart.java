package mirls.server.features.graph;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.server.features.EnclosingFunction;

/**
 * The blocks and edges of one function.
 *
 * @param isSound false if a broken line or an unknown name may hide an edge
 */
public record FlowChart(
    String function, Span span, boolean isSound, List<Node> blocks, List<Edge> edges) {

  /**
   * One block.
   *
   * @param label where a click leads: the label, or the first instruction of a block without one
   * @param span from there to the next block
   * @param instructions without those for debugging
   * @param loop the header of its innermost loop, or -1
   */
  public record Node(
      String name,
      Span label,
      Span span,
      List<Span> instructions,
      int loop,
      int loopDepth,
      boolean isReachable,
      boolean isPad,
      int statepoints,
      int errors) {}

  /**
   * All branches from one block to another.
   *
   * @param condition such as {@code true}, or the cases of a switch; may be empty
   * @param probability from 0 to 1, where weights are written and there is a choice
   * @param isBack whether it leads back to the header of a loop
   */
  public record Edge(
      int from, int to, String condition, OptionalDouble probability, boolean isBack) {}

  /** Of the function on the line of an offset, or under the banner there. */
  public static Optional<FlowChart> at(
      Analysis analysis, int offset, List<Diagnostic> diagnostics, Workers workers) {
    return EnclosingFunction.at(analysis, offset, workers)
        .map(it -> it instanceof MirScope mir ? MachineSketch.of(mir) : IrSketch.of((IrScope) it))
        .map(it -> it.chart(diagnostics));
  }
}
