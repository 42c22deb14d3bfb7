package mirls.server.cli;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.Callable;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.server.features.PassRun;
import mirls.server.features.UnifiedDiff;
import mirls.server.features.tidy.Tidying;
import mirls.server.toolchain.PassChoice;
import mirls.server.toolchain.Toolchain;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a file as a pass leaves it. Every byte that the pass does not change is kept. */
@Command(name = "run", description = "Print a file as a pass would leave it.")
final class RunCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "PASS",
      description =
          "si-fold-operands, consthoist or fixup-statepoint-caller-saved, or RUN:LINE; with --llvm-bin-dir, any pass."
              + " For a MIR test also tidy, or one of its steps: renumber-registers, renumber-blocks,"
              + " drop-default-yaml, drop-unused-ir.")
  String pass = "";

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = "It is not changed. - is standard input.")
  String argument = "";

  @Option(names = "--diff", description = "Print a unified diff instead.")
  boolean diff;

  @Mixin AnalysisOptions options = new AnalysisOptions();

  @Mixin LlvmOption llvm = new LlvmOption();

  @Mixin StandardInput stdin = new StandardInput();

  private final Streams streams;

  RunCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    String name = stdin.nameOf(argument);
    LosslessText input = InputFile.lossless(name, stdin.read(argument, streams));
    Workers workers = WorkerPool.ofAllCores().workers();
    Analysis analysis =
        options.analyseAlone(name, InputFile.parse(name, input.text(), workers), llvm, streams);
    Optional<Tidying> tidying = Tidying.named(pass);
    if (tidying.isPresent()) {
      return tidy(tidying.get(), name, input, analysis, workers);
    }
    // The user's LLVM is the judge of what it is given.
    Analysis own = PassChoice.ownInput(analysis, pass, llvm.toolchain()).orElse(null);
    boolean hasErrors = own != null && InputErrors.print(name, own, llvm, workers, streams);
    if (own != null && hasErrors && PassRun.syntaxError(own.file()).isPresent()) {
      return ExitStatus.INPUT_HAS_ERRORS;
    }
    Optional<Toolchain> toolchain =
        llvm.toolchain().map(it -> input.isUtf8() ? it : it.speaking(StandardCharsets.ISO_8859_1));
    print(PassChoice.run(analysis, pass, toolchain, workers), name, input);
    return hasErrors ? ExitStatus.INPUT_HAS_ERRORS : ExitStatus.OK;
  }

  /** A test may hold faults on purpose, so only one in the syntax counts. */
  private int tidy(
      Tidying tidying, String name, LosslessText input, Analysis analysis, Workers workers) {
    if (analysis.file().dump().isEmpty()
        && PassRun.syntaxError(analysis.file()).isPresent()
        && InputErrors.print(name, analysis, workers, streams)) {
      return ExitStatus.INPUT_HAS_ERRORS;
    }
    print(tidying.run(analysis, workers), name, input);
    return ExitStatus.OK;
  }

  private void print(PassRun run, String name, LosslessText input) {
    if (!run.remarks().isEmpty()) {
      streams.complain(run.message());
    }
    String output = diff ? UnifiedDiff.between(name, input.text(), run.result()) : run.result();
    streams.out().writeBytes(input.encode(output));
    streams.requireWritten();
  }
}
