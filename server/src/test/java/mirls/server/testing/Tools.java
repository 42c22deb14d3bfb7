package mirls.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

  /** What a tool of LLVM 22 says against a text. */
  public static String errorsOf(String input, String tool, String... arguments) {
    try {
      List<String> command = new ArrayList<>(List.of(llvm().resolve(tool).toString()));
      command.addAll(List.of(arguments));
      Process process = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      return new String(process.getErrorStream().readAllBytes(), UTF_8);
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
