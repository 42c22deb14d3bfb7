package mirls.server.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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
            .addSubcommand(new CheckCommand(streams))
            .addSubcommand(new ExplainCommand(streams))
            .addSubcommand(new RunCommand(streams))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setOut(new PrintWriter(streams.out(), true, StandardCharsets.UTF_8))
            .setErr(new PrintWriter(streams.err(), true, StandardCharsets.UTF_8))
            .setExecutionExceptionHandler((failure, command, parsed) -> fail(streams, failure));
    line.getCommandSpec().version("mirls " + Version.current());
    try {
      return line.execute(args);
    } catch (VirtualMachineError failure) {
      return fail(streams, failure);
    }
  }

  private static int fail(Streams streams, Throwable failure) {
    streams.complain(CommandFailure.describe(failure));
    return ExitStatus.FAILED;
  }
}
