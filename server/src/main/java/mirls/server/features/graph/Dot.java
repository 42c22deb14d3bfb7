package mirls.server.features.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;

/** Writes a chart in Graphviz's language. Whatever comes from the user's file stays text. */
public final class Dot {
  private static final int LONGEST_LINE = 100;
  private static final int MOST_LINES = 200;
  private static final List<String> LOOP_FILLS =
      List.of("#ffffff", "#e3f0ff", "#c6e0ff", "#a8cfff", "#8cbeff");

  private Dot() {}

  /** With code, each block lists its instructions. */
  public static String of(FlowChart chart, SourceText source, boolean withCode) {
    StringBuilder dot = new StringBuilder("digraph flow {\n");
    String title = Wording.shorten(chart.function(), LONGEST_LINE);
    String caveat = chart.isSound() ? "" : " (some edges may be missing)";
    dot.append("  label=\"").append(escape(title + caveat)).append("\"; labelloc=t;\n");
    dot.append("  node [shape=box, style=filled, fillcolor=white, fontname=monospace];\n");
    dot.append("  edge [fontname=monospace, fontsize=10];\n");
    for (int index = 0; index < chart.blocks().size(); index++) {
      FlowChart.Node block = chart.blocks().get(index);
      List<String> lines = new ArrayList<>(List.of(block.name(), facts(block, index)));
      if (withCode) {
        block.instructions().stream().limit(MOST_LINES).forEach(it -> lines.add(source.slice(it)));
        if (block.instructions().size() > MOST_LINES) {
          lines.add("and " + (block.instructions().size() - MOST_LINES) + " more");
        }
      }
      dot.append("  b" + index + " [" + attributes(block, index, lines) + "];\n");
    }
    chart
        .edges()
        .forEach(it -> dot.append("  b" + it.from() + " -> b" + it.to() + attributes(it) + ";\n"));
    return dot.append("}\n").toString();
  }

  private static String facts(FlowChart.Node block, int index) {
    return Stream.of(
            Wording.count(block.instructions().size(), "instruction"),
            block.loopDepth() == 0
                ? ""
                : (block.loop() == index ? "loop header, depth " : "loop depth ")
                    + block.loopDepth(),
            block.isPad() ? "exception pad" : "",
            block.isReachable() ? "" : "unreachable",
            block.statepoints() == 0 ? "" : Wording.count(block.statepoints(), "statepoint"),
            block.errors() == 0 ? "" : Wording.count(block.errors(), "error"))
        .filter(it -> !it.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** Graphviz limits the length of one string, so each line is a string of its own. */
  private static String attributes(FlowChart.Node block, int index, List<String> lines) {
    String label =
        lines.stream()
            .map(it -> "\"" + escape(Wording.shorten(it, LONGEST_LINE)) + "\\l\"")
            .collect(Collectors.joining(" + "));
    String fill = LOOP_FILLS.get(Math.min(block.loopDepth(), LOOP_FILLS.size() - 1));
    return "label="
        + label
        + (block.loopDepth() > 0 ? ", fillcolor=\"" + fill + "\"" : "")
        + (block.loop() == index || block.errors() > 0 ? ", penwidth=2" : "")
        + (block.statepoints() > 0 ? ", peripheries=2" : "")
        + (block.errors() > 0 ? ", color=red" : "")
        + (block.isReachable() ? "" : ", style=\"filled,dashed\"");
  }

  private static String attributes(FlowChart.Edge edge) {
    String label =
        Stream.concat(
                Stream.of(edge.condition()).filter(it -> !it.isEmpty()),
                edge.probability().stream().mapToObj(Dot::percent))
            .collect(Collectors.joining(": "));
    List<String> attributes = new ArrayList<>();
    if (!label.isEmpty()) {
      attributes.add("label=\" " + escape(label) + "\"");
    }
    if (edge.isBack()) {
      attributes.add("color=\"#1a66cc\", style=dashed");
    }
    return attributes.isEmpty() ? "" : " [" + String.join(", ", attributes) + "]";
  }

  /** A rare edge is not called impossible, nor the other one certain. */
  private static String percent(double probability) {
    long rounded = Math.round(100 * probability);
    return (rounded == 0 && probability > 0
            ? "<1"
            : rounded == 100 && probability < 1 ? ">99" : Long.toString(rounded))
        + "%";
  }

  /** Graphviz reads entities, and escapes such as {@code \N}, in a quoted label too. */
  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replaceAll("[\\p{Cc}\\uFFFE\\uFFFF]", "\uFFFD");
  }
}
