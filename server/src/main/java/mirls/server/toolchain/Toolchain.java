package mirls.server.toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;

/**
 * A folder of LLVM's tools. Each starts with no shell, in a scratch folder, reads the text from
 * standard input, and is ended at a limit of time or of output.
 */
public record Toolchain(Path folder, Duration timeLimit, long outputLimit, Charset charset) {
  private static final long POLL_MILLIS = 20;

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
    try (Scratch scratch = Scratch.create()) {
      File in = scratch.file("in");
      File out = scratch.file("out");
      File err = scratch.file("err");
      Files.write(in.toPath(), input.getBytes(charset));
      ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.folder().toFile());
      // A crash would otherwise start a symbolizer, which takes seconds.
      builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
      builder.environment().put("TMPDIR", scratch.folder().toString());
      Process process = builder.redirectInput(in).redirectOutput(out).redirectError(err).start();
      supervise(tool, process, () -> out.length() + err.length(), workers);
      return new ToolOutput(tool, process.exitValue(), read(out), read(err));
    } catch (IOException e) {
      throw new ToolFailure("cannot run " + command.get(0) + ": " + e.getMessage(), false);
    }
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

  private void supervise(Tool tool, Process process, Supplier<Long> written, Workers workers) {
    long deadline = System.nanoTime() + timeLimit.toNanos();
    Thread onExit = new Thread(() -> end(process));
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      boolean ended = false;
      while (!ended) {
        workers.checkCancelled();
        ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (written.get() > outputLimit) {
          throw new ToolFailure(
              tool.program() + " was stopped: it wrote more than " + (outputLimit >> 20) + " MB");
        }
        if (!ended && System.nanoTime() - deadline > 0) {
          throw new ToolFailure(
              tool.program()
                  + " was stopped: it did not finish in "
                  + Wording.count(timeLimit.toSeconds(), "second"));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      end(process);
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  /** A tool may be a wrapper script, so what it started goes too. */
  private static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private String read(File file) throws IOException {
    return new String(Files.readAllBytes(file.toPath()), charset).replace("\r\n", "\n");
  }
}
