package mirls.server.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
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
    FileAndLine place = FileAndLine.of(argument);
    String name = place.name();
    int line =
        place
            .line()
            .orElseThrow(() -> new CommandFailure("expected FILE:LINE, found '" + argument + "'"));
    LogExcerpt excerpt =
        Path.of(name).toFile().length() > LogStream.STRETCH
            ? LogExcerpt.around(name, line).orElse(null)
            : null;
    LosslessText input =
        excerpt != null ? new LosslessText(excerpt.text(), true) : InputFile.readLossless(name);
    Workers workers = WorkerPool.ofAllCores().workers();
    Analysis analysis =
        options.analyseAlone(
            name, InputFile.parse(name, input.text(), workers), new LlvmOption(), streams);
    SourceText source = analysis.file().source();
    if (excerpt == null && (line < 1 || line > source.lineCount())) {
      throw new CommandFailure(name + " has no line " + line);
    }
    try {
      int offset = excerpt != null ? excerpt.offset() : source.lineStart(line - 1);
      streams.out().writeBytes(input.encode(Extract.at(analysis, offset, workers).text()));
    } catch (PassRefusal refusal) {
      throw new CommandFailure(name + ":" + line + ": " + refusal.getMessage());
    }
    streams.requireWritten();
    return ExitStatus.OK;
  }
}
