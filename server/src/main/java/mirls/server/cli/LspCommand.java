package mirls.server.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mirls.server.lsp.LanguageServer;
import mirls.server.workspace.Scheduler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the language server. */
@Command(name = "lsp", description = "Serve an editor on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @Option(names = "--stdio", description = "Accepted, since many editors pass it.")
  boolean stdio;

  @Mixin AnalysisOptions options = new AnalysisOptions();

  @Mixin LlvmOption llvm = new LlvmOption();

  private final Streams streams;

  LspCommand(Streams streams) {
    this.streams = streams;
  }

  /** Whether a call is for the server and has nothing to parse; loading picocli takes a while. */
  static boolean isBareCall(List<String> args) {
    return args.equals(List.of("lsp"))
        || args.equals(List.of("--stdio"))
        || args.equals(List.of("lsp", "--stdio"));
  }

  /** The protocol asks for status 1 if the client left without a shutdown. */
  @Override
  public Integer call() {
    LanguageServer server =
        new LanguageServer(
            Version.current(),
            options.settings(),
            llvm.toolchain(),
            options.tablesFolder().map(Path::toAbsolutePath),
            Scheduler::parallel);
    WarmUp.start();
    return server.serve(streams.in(), streams.out(), streams.err()) ? ExitStatus.OK : 1;
  }
}
