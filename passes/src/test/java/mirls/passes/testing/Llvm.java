package mirls.passes.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import org.junit.jupiter.api.Assumptions;

/**
 * Real LLVM, as the oracle of tests: 22, unless another release is named. Without it they are
 * skipped, except in CI.
 */
public final class Llvm {
  private static final int CURRENT = 22;

  /** Standard output and standard error. */
  public record Result(boolean accepted, String output, String errors) {}

  private Llvm() {}

  public static void require() {
    require(CURRENT);
  }

  private static void require(int release) {
    boolean isInstalled =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "llc-" + release)));
    Assumptions.assumeTrue(
        isInstalled || System.getenv("CI") != null, "llc-" + release + " is not on the PATH");
  }

  /** Reads and verifies a text, for the target that mirls takes it to have. */
  public static Result verify(String text, Language language) {
    return verify(text, language, Settings.DEFAULT);
  }

  public static Result verify(String text, Language language, Settings settings) {
    return verify(CURRENT, text, language, settings);
  }

  public static Result verify(int release, String text, Language language) {
    return verify(release, text, language, Settings.DEFAULT);
  }

  private static Result verify(int release, String text, Language language, Settings settings) {
    require(release);
    List<String> command =
        new ArrayList<>(
            language == Language.IR
                ? List.of("llvm-as-" + release, "--disable-output")
                : List.of("llc-" + release, "-x=mir", "-run-pass=none", "-o", "-"));
    if (release < 15) {
      command.add("-opaque-pointers");
    }
    List<TargetSpec> targets =
        language == Language.IR
            ? List.of()
            : new Analysis(ParsedFile.parse(text, language), settings).targets();
    for (TargetSpec target : targets.stream().limit(1).toList()) {
      command.addAll(
          List.of(
              "-mtriple=" + target.triple(), "-mcpu=" + target.cpu(), "-mattr=" + target.attrs()));
    }
    return run(text, command.toArray(String[]::new));
  }

  public static Result run(String input, String... command) {
    require();
    try {
      Path folder = Files.createTempDirectory("mirls-llvm");
      Path in = Files.writeString(folder.resolve("in"), input);
      Path out = folder.resolve("out");
      Path err = folder.resolve("err");
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
      Process process =
          builder
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      boolean ended = process.waitFor(60, TimeUnit.SECONDS);
      process.destroyForcibly();
      Result result = new Result(ended && process.exitValue() == 0, read(out), read(err));
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
      return result;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
