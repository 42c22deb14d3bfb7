package mirls.server.features;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Pressure;
import mirls.passes.scope.MirScope;

/** How many registers are live after a line, shown at its end. */
public record PressureHint(int offset, String label) {
  public static List<PressureHint> within(Analysis analysis, Span range, Workers workers) {
    return analysis
        .scopes(range, workers)
        .flatMap(it -> it instanceof MirScope mir ? within(mir, range).stream() : Stream.empty())
        .toList();
  }

  /** The label of a block has what is live at its start, and that of the entry the peak too. */
  private static List<PressureHint> within(MirScope scope, Span range) {
    Pressure pressure = Pressure.of(scope).orElse(null);
    if (pressure == null) {
      return List.of();
    }
    List<PressureHint> hints = new ArrayList<>();
    for (MachineBlock block : MirFlow.of(scope).blocks()) {
      int header = endOfLine(scope.source(), block.header().span());
      if (range.touches(header)) {
        String peak =
            block.index() > 0 || pressure.peak().isEmpty()
                ? ""
                : "; the function's peak: " + text(pressure.peak(), false);
        hints.add(new PressureHint(header, label(pressure.atStart(block.index())) + peak));
      }
      for (MachineSite site : block.sites()) {
        int end = endOfLine(scope.source(), site.placed().span());
        if (range.touches(end)) {
          pressure.after(site).ifPresent(it -> hints.add(new PressureHint(end, label(it))));
        }
      }
    }
    return hints;
  }

  private static int endOfLine(SourceText source, Span statement) {
    return source.lineEnd(source.lineOf(statement.end()));
  }

  private static String label(List<Pressure.Count> counts) {
    return "live: " + (counts.isEmpty() ? "none" : text(counts, true));
  }

  private static String text(List<Pressure.Count> counts, boolean marksPeak) {
    return counts.stream()
        .map(it -> it.live() + " " + it.file() + (marksPeak && it.live() == it.peak() ? " ▲" : ""))
        .collect(Collectors.joining(", "));
  }
}
