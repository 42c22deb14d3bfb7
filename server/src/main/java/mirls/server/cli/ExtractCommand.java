package mirls.server.cli;

import java.util.concurrent.Callable;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassRefusal;
import mirls.server.features.extract.Extract;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints one function as a file of its own. */
@Command(name = "extract", description = "Print a function of a dump or a file as a small test.")
final class ExtractCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE:LINE", description = "A line of the function, or its banner.")
  String argument = "";

  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;

  ExtractCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Workers workers = WorkerPool.ofAllCores().workers();
    PlaceInFile place = PlaceInFile.read(argument, options, workers, streams);
    try {
      String text = Extract.at(place.analysis(), place.offset(), workers).text();
      streams.out().writeBytes(place.input().encode(text));
    } catch (PassRefusal refusal) {
      throw new CommandFailure(place.label() + ": " + refusal.getMessage());
    }
    streams.requireWritten();
    return ExitStatus.OK;
  }
}
