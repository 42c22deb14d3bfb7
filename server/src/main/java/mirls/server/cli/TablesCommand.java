package mirls.server.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import mirls.server.toolchain.generator.TableMaker;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes tables from the user's LLVM. */
@Command(name = "tables", description = "Make the tables of your own LLVM, for --tables.")
final class TablesCommand implements Callable<Integer> {
  @Option(
      names = "--llvm-config",
      paramLabel = "PATH",
      required = true,
      description = "The llvm-config of that LLVM.")
  String config = "";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the tables.")
  String out = "";

  @Parameters(paramLabel = "BACKEND", description = "Such as X86. Without any, all that it has.")
  List<String> backends = new ArrayList<>();

  /** Taken so that a script can give every command the same flags. None has an effect here. */
  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;

  TablesCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (config.isEmpty() || out.isEmpty()) {
      throw new CommandFailure("expected a path after --llvm-config= and after --out=");
    }
    try (Interruption interruption = new Interruption()) {
      new TableMaker(
              System.getenv(),
              streams.err()::println,
              WorkerPool.ofAllCores().workers(interruption::hasCome))
          .make(config, backends, Path.of(out));
      return ExitStatus.OK;
    } catch (CancellationException interrupted) {
      return ExitStatus.FAILED;
    }
  }
}
