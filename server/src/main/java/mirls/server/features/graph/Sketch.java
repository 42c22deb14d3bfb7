package mirls.server.features.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.flow.Flow;
import mirls.passes.flow.Graph;
import mirls.passes.flow.Loops;

/** What each language says of a function for its chart. The rest is the same for both. */
record Sketch(String function, Span span, Flow flow, List<Part> parts) {
  private static final int LONGEST_CONDITION = 24;

  /** One block. */
  record Part(
      String name,
      Span label,
      List<Span> instructions,
      boolean isPad,
      int statepoints,
      List<Branch> branches) {}

  /** The weight is negative where none is written. */
  record Branch(int to, String condition, long weight) {}

  FlowChart chart(List<Diagnostic> diagnostics) {
    Graph graph = flow.graph();
    int[] errors = errors(diagnostics);
    List<FlowChart.Node> nodes = new ArrayList<>();
    List<FlowChart.Edge> edges = new ArrayList<>();
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      int end = index + 1 < parts.size() ? parts.get(index + 1).label.start() : span.end();
      nodes.add(
          new FlowChart.Node(
              part.name,
              part.label,
              new Span(part.label.start(), Math.max(part.label.end(), end)),
              part.instructions,
              graph.loops().innermost(index),
              graph.loops().depth(index),
              graph.isReachable(index),
              part.isPad,
              part.statepoints,
              errors[index]));
      edges.addAll(edges(index));
    }
    return new FlowChart(function, span, flow.hasSoundGraph(), nodes, edges);
  }

  private int[] errors(List<Diagnostic> diagnostics) {
    int[] starts = parts.stream().mapToInt(it -> it.label.start()).toArray();
    int[] errors = new int[starts.length];
    for (Diagnostic diagnostic : diagnostics) {
      int found = Arrays.binarySearch(starts, diagnostic.span().start());
      int block = found >= 0 ? found : -found - 2;
      if (diagnostic.isError() && block >= 0 && diagnostic.span().start() < span.end()) {
        errors[block]++;
      }
    }
    return errors;
  }

  private List<FlowChart.Edge> edges(int from) {
    List<Branch> branches = parts.get(from).branches;
    Map<Integer, List<Branch>> byTarget =
        branches.stream()
            .collect(Collectors.groupingBy(Branch::to, LinkedHashMap::new, Collectors.toList()));
    double total = weightOf(branches);
    boolean isWeighted =
        byTarget.size() > 1 && total > 0 && branches.stream().allMatch(it -> it.weight >= 0);
    Loops loops = flow.graph().loops();
    List<FlowChart.Edge> edges = new ArrayList<>();
    byTarget.forEach(
        (to, alike) ->
            edges.add(
                new FlowChart.Edge(
                    from,
                    to,
                    Wording.shorten(
                        alike.stream()
                            .map(Branch::condition)
                            .distinct()
                            .collect(Collectors.joining(", ")),
                        LONGEST_CONDITION),
                    isWeighted
                        ? OptionalDouble.of(weightOf(alike) / total)
                        : OptionalDouble.empty(),
                    loops.isHeader(to) && loops.contains(to, from))));
    return edges;
  }

  private static double weightOf(List<Branch> branches) {
    return branches.stream().mapToDouble(Branch::weight).sum();
  }
}
