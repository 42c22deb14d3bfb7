package mirls.server.toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/**
 * One start of a program, with no shell. It is ended at a limit of time or of output, which is a
 * {@link ToolFailure}; when its work is cancelled; and when mirls ends.
 *
 * @param name for messages
 * @param grace how long it may take to end by itself once it is asked to
 */
public record Launch(
    String name, List<String> command, Duration timeLimit, long outputLimit, Duration grace) {
  private static final long POLL_MILLIS = 20;
  private static final Duration TIDYING = Duration.ofSeconds(3);

  /** The program was ended at its limit of time. */
  public static final class Overdue extends ToolFailure {
    private static final long serialVersionUID = 1;

    Overdue(String message) {
      super(message);
    }
  }

  public Launch(String name, List<String> command, Duration timeLimit, long outputLimit) {
    this(name, command, timeLimit, outputLimit, Duration.ZERO);
  }

  /** For a program that ends its own children when it is asked to end. */
  public Launch tidyingUp() {
    return new Launch(name, command, timeLimit, outputLimit, TIDYING);
  }

  /** What a program left when it ended by itself. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Ending(int status, byte[] out, byte[] err) {}

  /** Runs in a scratch folder. */
  Ending fed(byte[] input, Workers workers) {
    return run(input, null, workers);
  }

  /** Runs with no input. */
  public Ending in(Path folder, Workers workers) {
    return run(new byte[0], folder, workers);
  }

  private Ending run(byte[] input, @Nullable Path folder, Workers workers) {
    workers.checkCancelled();
    try (Scratch scratch = Scratch.create()) {
      File in = scratch.file("in");
      File out = scratch.file("out");
      File err = scratch.file("err");
      Files.write(in.toPath(), input);
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .directory(Objects.requireNonNullElse(folder, scratch.folder()).toFile());
      // A crash would otherwise start a symbolizer, which takes seconds.
      builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
      builder.environment().put("TMPDIR", scratch.folder().toString());
      builder.redirectInput(in).redirectOutput(out).redirectError(err);
      Process process = Running.start(builder::start, grace);
      supervise(process, () -> out.length() + err.length(), workers);
      return new Ending(
          process.exitValue(), Files.readAllBytes(out.toPath()), Files.readAllBytes(err.toPath()));
    } catch (IOException e) {
      throw new ToolFailure("cannot run " + command.get(0) + ": " + e.getMessage(), false);
    }
  }

  private void supervise(Process process, LongSupplier written, Workers workers) {
    long deadline = System.nanoTime() + timeLimit.toNanos();
    try {
      boolean ended = false;
      while (!ended) {
        workers.checkCancelled();
        ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (written.getAsLong() > outputLimit) {
          throw new ToolFailure(
              name + " was stopped: it wrote more than " + (outputLimit >> 20) + " MB");
        }
        if (!ended && System.nanoTime() - deadline > 0) {
          throw new Overdue(
              name
                  + " was stopped: it did not finish in "
                  + Wording.count(timeLimit.toSeconds(), "second"));
        }
      }
      Running.checkNotEnding();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      Running.end(process);
    }
  }
}
