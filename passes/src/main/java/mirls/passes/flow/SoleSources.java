package mirls.passes.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Sees through copies and merges: finds for each value the earliest one that all of its inputs lead
 * back to, around loops too. That is its highest dominator in the graph of inputs.
 */
public final class SoleSources {
  private SoleSources() {}

  /** A value without inputs, or with inputs from several sources, is its own source. */
  public static Map<String, String> of(List<String> values, Function<String, List<String>> inputs) {
    Map<String, Integer> nodes = new HashMap<>();
    List<List<Integer>> readers = new ArrayList<>(List.of(new ArrayList<>()));
    for (String value : values) {
      nodes.put(value, readers.size());
      readers.add(new ArrayList<>(2));
    }
    for (int node = 1; node <= values.size(); node++) {
      List<String> read = inputs.apply(values.get(node - 1));
      if (read.isEmpty()) {
        readers.get(0).add(node);
      }
      for (String input : read) {
        readers.get(nodes.getOrDefault(input, 0)).add(node);
      }
    }
    Graph graph = new Graph(readers);
    Map<String, String> sources = new HashMap<>();
    graph.reversePostOrder().stream()
        .skip(1)
        .forEach(
            node -> {
              String value = values.get(node - 1);
              int parent = graph.dominators().parent(node);
              sources.put(
                  value, parent == 0 ? value : sources.getOrDefault(values.get(parent - 1), value));
            });
    return sources;
  }
}
