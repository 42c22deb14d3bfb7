package mirls.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.server.toolchain.Scratch;
import org.junit.jupiter.api.Assumptions;

/** Folders of LLVM's tools: the real ones, or scripts that stand in for them. */
public final class Tools {
  private Tools() {}

  /** The bin folder of LLVM 22. Without it a test is skipped, except in CI. */
  public static Path llvm() throws IOException {
    Optional<Path> folder = folderOf(22);
    assume(folder.isPresent(), "needs LLVM 22: llc-22 is not on the PATH");
    return folder.orElseThrow();
  }

  /** The bin folder of another release. Without it a test is skipped. */
  public static Path llvm(int major) throws IOException {
    Optional<Path> folder = folderOf(major);
    Assumptions.assumeTrue(folder.isPresent(), "llc-" + major + " is not on the PATH");
    return folder.orElseThrow();
  }

  private static Optional<Path> folderOf(int major) throws IOException {
    Optional<Path> llc =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(folder -> Path.of(folder, "llc-" + major))
            .filter(Files::isExecutable)
            .findFirst();
    return llc.isEmpty() ? Optional.empty() : Optional.of(llc.get().toRealPath().getParent());
  }

  /** What a tool of LLVM 22 says against a text, or prints while it works. */
  public static String errorsOf(String input, String tool, String... arguments) {
    return run(input, tool, arguments).errors;
  }

  /** What it makes of a text that it accepts. */
  public static String outputOf(String input, String tool, String... arguments) {
    Result result = run(input, tool, arguments);
    assertThat(result.status).as("%s%n%s", result.errors, input).isZero();
    return result.output;
  }

  /** The same for a text that it may refuse. */
  public static Optional<String> outputIfAccepted(String input, String tool, String... arguments) {
    return Optional.of(run(input, tool, arguments))
        .filter(result -> result.status == 0)
        .map(Result::output);
  }

  private record Result(int status, String output, String errors) {}

  private static Result run(String input, String tool, String... arguments) {
    try (Scratch scratch = Scratch.create()) {
      List<String> command = new ArrayList<>(List.of(llvm().resolve(tool).toString()));
      command.addAll(List.of(arguments));
      Path in = Files.writeString(scratch.folder().resolve("in"), input);
      Path out = scratch.folder().resolve("out");
      Path err = scratch.folder().resolve("err");
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
      int status = builder.start().onExit().join().exitValue();
      return new Result(
          status,
          new String(Files.readAllBytes(out), UTF_8),
          new String(Files.readAllBytes(err), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static void assume(boolean holds, String reason) {
    Assumptions.assumeTrue(holds || System.getenv("CI") != null, reason);
  }

  /**
   * Writes a script that first adds its arguments, as one line, to {@link #calls}. Asked for its
   * version, it runs the script {@code version} beside it, and counts in {@link #versionCalls}.
   */
  public static Path mock(Path folder, String tool, String script) throws IOException {
    assume(File.separatorChar == '/', "needs a POSIX shell");
    Path file = Files.createDirectories(folder).resolve(tool);
    Files.writeString(
        file,
        """
        #!/bin/sh
        here=$(dirname "$0")
        if [ "$1" = --version ]; then echo >>"$here/asked"; exec sh "$here/version"; fi
        echo "%s $*" >>"$here/calls"
        %s
        """
            .formatted(tool, script));
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return folder;
  }

  public static List<String> calls(Path folder) throws IOException {
    Path log = folder.resolve("calls");
    return Files.exists(log) ? Files.readAllLines(log) : List.of();
  }

  public static int versionCalls(Path folder) throws IOException {
    Path log = folder.resolve("asked");
    return Files.exists(log) ? Files.readAllLines(log).size() : 0;
  }
}
