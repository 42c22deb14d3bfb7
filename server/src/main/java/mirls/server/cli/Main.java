package mirls.server.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import mirls.server.workspace.Threads;

/** The entry point of the jar. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws InterruptedException, ExecutionException {
    // Only the launcher can tell whether standard error is a terminal.
    boolean isTerminal = Boolean.getBoolean("mirls.terminal");
    Streams streams =
        new Streams(System.in, utf8(FileDescriptor.out), utf8(FileDescriptor.err), isTerminal);
    // A stray print must not get into a report or the protocol.
    System.setOut(streams.err());
    FutureTask<Integer> status =
        new FutureTask<>(
            () ->
                LspCommand.isBareCall(List.of(args))
                    ? new LspCommand(streams).call()
                    : MirlsCommand.execute(streams, args));
    Threads.named("main").newThread(status).start();
    System.exit(status.get());
  }

  private static PrintStream utf8(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
