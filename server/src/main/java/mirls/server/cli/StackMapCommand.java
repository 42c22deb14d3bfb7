package mirls.server.cli;

import java.util.List;
import java.util.concurrent.Callable;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.stackmap.StackMapSection;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints the stack map section of each MIR module in a file. */
@Command(name = "stackmap", description = "Print the stack map records that llc would emit.")
final class StackMapCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Machine IR, at any stage.")
  String name = "";

  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;

  StackMapCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Workers workers = WorkerPool.ofAllCores().workers();
    ParsedFile file = InputFile.parse(name, workers);
    if (file.refusal() != null) {
      throw new CommandFailure(name + ": " + file.refusal().message());
    }
    List<ParsedModule> modules =
        file.modules().stream().filter(ParsedModule.Mir.class::isInstance).toList();
    if (modules.isEmpty()) {
      throw new CommandFailure(
          name
              + ": expected Machine IR, as only that says where values are;"
              + " llc -stop-after=stackmap-liveness makes it");
    }
    Analysis analysis = options.analyseAlone(name, file, new LlvmOption(), streams);
    boolean isWhole = true;
    for (ParsedModule module : modules) {
      StackMapSection section =
          new StackMapSection(module, analysis.scopes(module.range(), workers));
      if (!module.name().isEmpty()) {
        streams.out().print("File: " + module.name() + "\n");
      }
      streams.out().print(String.join("\n", section.lines()) + "\n");
      for (int line : section.malformedLines()) {
        streams.complain(name + ":" + line + ": no record, as llc cannot emit this instruction");
        isWhole = false;
      }
    }
    boolean hasErrors = InputErrors.print(name, analysis, workers, streams);
    return hasErrors || !isWhole ? ExitStatus.INPUT_HAS_ERRORS : ExitStatus.OK;
  }
}
