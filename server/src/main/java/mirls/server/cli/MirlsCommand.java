package mirls.server.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The root of the commands. */
@Command(
    name = "mirls",
    description = "A language server and checker for LLVM Machine IR (.mir) and LLVM IR (.ll).",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
final class MirlsCommand {
  private MirlsCommand() {}

  static int execute(Streams streams, String... args) {
    CommandLine line =
        new CommandLine(new MirlsCommand())
            .addSubcommand(new LspCommand(streams))
            .addSubcommand(new CheckCommand(streams))
            .addSubcommand(new ExplainCommand(streams))
            .addSubcommand(new PassesCommand(streams))
            .addSubcommand(new ExtractCommand(streams))
            .addSubcommand(new GraphCommand(streams))
            .addSubcommand(new RunCommand(streams))
            .addSubcommand(new TestCommand(streams))
            .addSubcommand(new StackMapCommand(streams))
            .addSubcommand(new TablesCommand(streams))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setOut(new PrintWriter(streams.out(), true, StandardCharsets.UTF_8))
            .setErr(new PrintWriter(streams.err(), true, StandardCharsets.UTF_8))
            .setExecutionExceptionHandler((failure, command, parsed) -> fail(streams, failure));
    line.getCommandSpec().version("mirls " + Version.current());
    try {
      return line.execute(withCommand(args));
    } catch (VirtualMachineError failure) {
      return fail(streams, failure);
    }
  }

  /** {@code --stdio} stands for {@code lsp} where no command is named. */
  private static String[] withCommand(String[] args) {
    boolean serves =
        args.length > 0 && args[0].startsWith("--") && List.of(args).contains("--stdio");
    return serves ? Stream.concat(Stream.of("lsp"), Stream.of(args)).toArray(String[]::new) : args;
  }

  private static int fail(Streams streams, Throwable failure) {
    streams.complain(CommandFailure.describe(failure));
    return ExitStatus.FAILED;
  }
}
