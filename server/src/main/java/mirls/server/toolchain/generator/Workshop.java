package mirls.server.toolchain.generator;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.text.Workers;
import mirls.server.toolchain.Launch;
import mirls.server.toolchain.ToolFailure;

/** The scratch folder in which the generator is built and run. */
record Workshop(Path folder, Workers workers) {
  /** A debug build of LLVM takes minutes to link and to ask. */
  private static final Duration WORK_LIMIT = Duration.ofMinutes(30);

  private static final Duration ANSWER_LIMIT = Duration.ofSeconds(30);
  private static final long OUTPUT_LIMIT = 256L << 20;
  private static final int LONGEST_REASON = 300;
  private static final Pattern TELLING =
      Pattern.compile("(?i)error:|undefined|cannot find|assertion|unreachable");

  /** What a program says at once. Throws {@link ToolFailure} if it fails. */
  String ask(String name, List<String> command) {
    return new String(output(name, command, ANSWER_LIMIT), StandardCharsets.UTF_8).strip();
  }

  /** Likewise for one that has work to do. Each character stands for a byte. */
  String work(String name, List<String> command) {
    return new String(output(name, command, WORK_LIMIT), StandardCharsets.ISO_8859_1);
  }

  private byte[] output(String name, List<String> command, Duration limit) {
    Launch.Ending ending = new Launch(name, command, limit, OUTPUT_LIMIT).in(folder, workers);
    if (ending.status() != 0) {
      throw new ToolFailure(
          name
              + (ending.status() > 128 ? " crashed" : " failed")
              + " with status "
              + ending.status()
              + reasonIn(new String(ending.err(), StandardCharsets.UTF_8)));
    }
    return ending.out();
  }

  private static String reasonIn(String errors) {
    return errors
        .lines()
        .filter(TELLING.asPredicate())
        .findFirst()
        .or(() -> errors.lines().filter(line -> !line.isBlank()).findFirst())
        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_REASON)))
        .map(line -> ": " + line.replaceAll("\\p{Cc}", " "))
        .orElse("");
  }
}
