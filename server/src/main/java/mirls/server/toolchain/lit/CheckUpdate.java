package mirls.server.toolchain.lit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.server.features.LineChanges;
import mirls.server.features.PassRun;
import mirls.server.toolchain.Scratch;
import mirls.server.toolchain.ToolFailure;

/**
 * Has a checkout's own scripts write the CHECK lines of a copy of a test, and gives the difference.
 *
 * @param tools the bin folder of the user's LLVM
 */
public record CheckUpdate(Path tools, Duration timeLimit, Workers workers) {
  /** Throws {@link ToolFailure} if there is no script, or it fails. */
  public PassRun of(TestFile test) {
    List<Path> scripts = UpdateScripts.of(test);
    new Installation(tools).requireLlvm();
    SourceText source = test.source();
    String plain = TestFile.unmarked(source.content()).replace("\r\n", "\n");
    List<String> warnings = new ArrayList<>();
    try (Scratch scratch = Scratch.create()) {
      Path copy =
          TestCopy.in(scratch.folder(), test, plain.getBytes(StandardCharsets.UTF_8)).file();
      Supervisor supervisor = new Supervisor(tools, scratch.folder(), timeLimit, workers);
      for (Path script : scripts) {
        run(script, copy, supervisor)
            .forEach(warning -> warnings.add(warning.replace(copy.toString(), test.name())));
      }
      String updated = new String(Files.readAllBytes(copy), StandardCharsets.UTF_8);
      String names =
          scripts.stream().map(it -> it.getFileName().toString()).collect(Collectors.joining(", "));
      return new PassRun(
          names,
          List.of(),
          source,
          LineChanges.between(source.content(), speltLike(source, updated), "Written by " + names),
          List.of(),
          warnings.stream().distinct().toList());
    } catch (IOException e) {
      throw new ToolFailure("cannot update the checks: " + e.getMessage());
    }
  }

  /** Gives its warnings, which tell of the RUN lines and functions that it skipped. */
  private static List<String> run(Path script, Path copy, Supervisor supervisor)
      throws IOException {
    Supervisor.Output output = supervisor.run(script, List.of(copy.toString()));
    if (output.status() != 0) {
      // A traceback would hide what the tool said before it.
      String reason =
          output
              .errors()
              .lines()
              .takeWhile(line -> !line.startsWith("Traceback"))
              .filter(line -> line.contains("error:") || line.contains("ERROR:"))
              .findFirst()
              .orElseGet(output::reason);
      throw new ToolFailure(script.getFileName() + " failed: " + reason.replaceAll("\\p{Cc}", "?"));
    }
    return output.errors().lines().filter(line -> line.startsWith("WARNING: ")).toList();
  }

  /** The scripts know neither CRLF nor a byte order mark. */
  private static String speltLike(SourceText source, String updated) {
    String mark =
        source.content().startsWith(TestFile.BYTE_ORDER_MARK) ? TestFile.BYTE_ORDER_MARK : "";
    return mark + updated.replace("\r\n", "\n").replace("\n", source.lineBreak());
  }
}
