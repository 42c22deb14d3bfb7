package mirls.server.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import mirls.passes.check.PassRefusal;
import mirls.server.toolchain.ToolFailure;

/** Says, in words for the user, why a command could not do its work. */
final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  CommandFailure(String message) {
    super(message);
  }

  static CommandFailure unreadable(String name, IOException cause) {
    return new CommandFailure("cannot read " + name + ": " + reason(cause));
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        cause instanceof FileSystemException named ? named.getReason() : cause.getMessage());
  }

  static String describe(Throwable failure) {
    if (failure instanceof CommandFailure
        || failure instanceof PassRefusal
        || failure instanceof ToolFailure) {
      return String.valueOf(failure.getMessage());
    }
    if (failure instanceof OutOfMemoryError) {
      return "out of memory: give Java more, as with JDK_JAVA_OPTIONS=-Xmx4g";
    }
    String place =
        Arrays.stream(failure.getStackTrace()).findFirst().map(at -> " at " + at).orElse("");
    return "internal error: " + failure + place;
  }
}
