package mirls.server.toolchain;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Workers;

/**
 * A folder of LLVM's tools. Each starts with no shell, in a scratch folder, reads the text from
 * standard input, and is ended at a limit of time or of output.
 */
public record Toolchain(Path folder, Duration timeLimit, long outputLimit, Charset charset) {
  Toolchain(Path folder, Duration timeLimit, long outputLimit) {
    this(folder, timeLimit, outputLimit, StandardCharsets.UTF_8);
  }

  public static Toolchain in(Path folder) {
    return new Toolchain(folder.toAbsolutePath(), Duration.ofSeconds(30), Limits.FILE_SIZE);
  }

  /** For a file that is not UTF-8, whose own bytes a tool must see. */
  public Toolchain speaking(Charset other) {
    return new Toolchain(folder, timeLimit, outputLimit, other);
  }

  /** Throws {@link ToolFailure} unless the tool starts, and ends within the limits. */
  ToolOutput run(Tool tool, List<String> arguments, String input, Workers workers) {
    List<String> command = new ArrayList<>(List.of(locate(tool).toString()));
    command.addAll(arguments);
    Launch.Ending ending =
        new Launch(tool.program(), command, timeLimit, outputLimit)
            .fed(input.getBytes(charset), workers);
    return new ToolOutput(tool, ending.status(), read(ending.out()), read(ending.err()));
  }

  private Path locate(Tool tool) {
    return Stream.of(tool.program(), tool.program() + ".exe")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new ToolFailure(
                    "there is no "
                        + tool.program()
                        + " in "
                        + folder
                        + ": name the bin folder of an LLVM build",
                    false));
  }

  private String read(byte[] output) {
    return new String(output, charset).replace("\r\n", "\n");
  }
}
