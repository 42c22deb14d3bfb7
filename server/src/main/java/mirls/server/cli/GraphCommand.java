package mirls.server.cli;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.server.features.graph.Dot;
import mirls.server.features.graph.FlowChart;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the control-flow graph of one function. */
@Command(name = "graph", description = "Print the control-flow graph of a function, as DOT.")
final class GraphCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE:LINE", description = "A line of the function, or its banner.")
  String argument = "";

  @Option(names = "--code", description = "List the instructions in each block.")
  boolean withCode;

  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;

  GraphCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Workers workers = WorkerPool.ofAllCores().workers();
    PlaceInFile place = PlaceInFile.read(argument, options, workers, streams);
    Analysis analysis = place.analysis();
    Diagnostic refusal = analysis.file().refusal();
    if (refusal != null) {
      throw new CommandFailure(place.label() + ": " + refusal.message());
    }
    List<Diagnostic> found =
        analysis
            .check(Report.NONE, workers, e -> streams.complain(CommandFailure.describe(e)))
            .diagnostics();
    FlowChart chart =
        FlowChart.at(analysis, place.offset(), found, workers)
            .orElseThrow(
                () -> new CommandFailure(place.label() + ": there is no function on this line"));
    streams
        .out()
        .writeBytes(
            Dot.of(chart, analysis.file().source(), withCode).getBytes(StandardCharsets.UTF_8));
    streams.requireWritten();
    return ExitStatus.OK;
  }
}
