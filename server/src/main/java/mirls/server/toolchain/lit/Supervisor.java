package mirls.server.toolchain.lit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.toolchain.Launch;

/**
 * Runs one of LLVM's Python scripts below {@code supervise.py}, which ends all that it starts. Java
 * alone cannot, as it loses sight of a process whose parent has ended.
 */
record Supervisor(Path tools, Path scratch, Duration timeLimit, Workers workers) {
  private static final int LONGEST_REASON = 400;

  record Output(int status, String errors) {
    /** A Python script says why it gave up in its last line. */
    String reason() {
      return errors
          .lines()
          .filter(line -> !line.isBlank())
          .reduce((earlier, later) -> later)
          .map(line -> Wording.shorten(line.strip(), LONGEST_REASON))
          .orElse("it ended with status " + status);
    }
  }

  Output run(Path script, List<String> arguments) throws IOException {
    String python = Installation.pythonFor(script).toString();
    List<String> command = new ArrayList<>(List.of(python, "-I", "-S"));
    command.addAll(List.of(unpack("supervise.py", scratch).toString(), tools.toString()));
    if (script.toString().endsWith(".py")) {
      command.add(python);
    }
    command.add(script.toString());
    command.addAll(arguments);
    Launch.Ending ending =
        new Launch(script.getFileName().toString(), command, timeLimit, Limits.FILE_SIZE)
            .tidyingUp()
            .in(scratch, workers);
    return new Output(ending.status(), new String(ending.err(), StandardCharsets.UTF_8));
  }

  static Path unpack(String resource, Path folder) throws IOException {
    Path file = folder.resolve(resource);
    try (InputStream in = Supervisor.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(in, resource), file, StandardCopyOption.REPLACE_EXISTING);
    }
    return file;
  }
}
